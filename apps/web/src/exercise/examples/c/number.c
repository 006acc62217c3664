#include <stdio.h>

int main(void) {
  int n;
  scanf("%d", &n);
  for (int x = 0; x < n; x++) putchar('*');
  putchar('\n');
}

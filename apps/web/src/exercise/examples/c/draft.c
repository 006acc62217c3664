#include <stdio.h>

int main(void) {
  int n;
  scanf("%d", &n);
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) fputs("*", stdout);
    putchar('\n');
  }
}

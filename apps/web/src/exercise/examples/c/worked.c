#include <stdio.h>

void ruler(int n) {
  if (n == 0) return;
  ruler(n - 1);
  for (int x = 0; x < n; x++) putchar('*');
  putchar('\n');
  ruler(n - 1);
}

int main(void) {
  int n;
  scanf("%d", &n);
  ruler(n);
}

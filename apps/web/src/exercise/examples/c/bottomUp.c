#include <stdio.h>

int is_hole(int x, int y) {
  while (x > 0 && y > 0) {
    if (x % 3 == 1 && y % 3 == 1) return 1;
    x /= 3;
    y /= 3;
  }
  return 0;
}

int main(void) {
  int n;
  scanf("%d", &n);
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) putchar(is_hole(x, y) ? ' ' : '*');
    putchar('\n');
  }
}

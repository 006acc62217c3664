#include <stdio.h>

int is_hole(int x, int y, int side) {
  while (side > 1) {
    side /= 3;
    if (side <= x && x < 2 * side && side <= y && y < 2 * side) return 1;
    x %= side;
    y %= side;
  }
  return 0;
}

int main(void) {
  int n;
  scanf("%d", &n);
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) putchar(is_hole(x, y, n) ? ' ' : '*');
    putchar('\n');
  }
}

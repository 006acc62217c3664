#include <stdio.h>

void row(int y, int side) {
  if (side == 1) {
    putchar('*');
    return;
  }
  int third = side / 3;
  row(y % third, third);
  if (y / third == 1)
    for (int x = 0; x < third; x++) putchar(' ');
  else
    row(y % third, third);
  row(y % third, third);
}

int main(void) {
  int n;
  scanf("%d", &n);
  for (int y = 0; y < n; y++) {
    row(y, n);
    putchar('\n');
  }
}

#include <stdio.h>
#include <string.h>

char page[2187][2188];

void draw(int x, int y, int side) {
  if (side == 1) {
    page[y][x] = '*';
    return;
  }
  int third = side / 3;
  for (int block = 0; block < 9; block++) {
    if (block == 4) continue;
    draw(x + block % 3 * third, y + block / 3 * third, third);
  }
}

int main(void) {
  int n;
  scanf("%d", &n);
  for (int y = 0; y < n; y++) memset(page[y], ' ', n);
  draw(0, 0, n);
  for (int y = 0; y < n; y++) puts(page[y]);
}

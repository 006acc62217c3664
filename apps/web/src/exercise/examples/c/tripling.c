#include <stdio.h>
#include <string.h>

char page[2187][2188];

/* Puts eight more blocks beside the one in the corner. */
void triple(int side) {
  for (int block = 1; block < 9; block++) {
    int left = block % 3 * side, top = block / 3 * side;
    for (int y = 0; y < side; y++) {
      if (block == 4) memset(&page[top + y][left], ' ', side);
      else memcpy(&page[top + y][left], page[y], side);
    }
  }
}

int main(void) {
  int n;
  scanf("%d", &n);
  page[0][0] = '*';
  for (int side = 1; side < n; side *= 3) triple(side);
  for (int y = 0; y < n; y++) puts(page[y]);
}

// Reads N, builds the text in memory by copying blocks, and writes it once.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
  size_t size;
  if (scanf("%zu", &size) != 1) return 1;
  size_t stride = size + 1;
  char *text = malloc(stride * size);
  if (!text) return 1;
  text[0] = '*';
  for (size_t side = 1; side < size; side *= 3) {
    for (size_t block = 1; block < 9; block++) {
      char *corner = text + (block / 3 * stride + block % 3) * side;
      for (size_t y = 0; y < side; y++) {
        if (block == 4) memset(corner + y * stride, ' ', side);
        else memcpy(corner + y * stride, text + y * stride, side);
      }
    }
  }
  for (size_t y = 0; y < size; y++) text[y * stride + size] = '\n';
  return fwrite(text, stride, size, stdout) != size;
}

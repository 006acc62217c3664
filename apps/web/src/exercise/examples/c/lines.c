#include <stdio.h>

int main(void) {
  char line[1000];
  while (fgets(line, sizeof line, stdin)) {
    fputs(line, stdout);
  }
}

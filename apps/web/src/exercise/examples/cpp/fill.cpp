#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> page;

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

int main() {
  int n;
  cin >> n;
  page.assign(n, string(n, ' '));
  draw(0, 0, n);
  for (const string &row : page) cout << row << '\n';
}

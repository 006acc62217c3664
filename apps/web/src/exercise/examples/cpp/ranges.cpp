#include <iostream>
#include <string>
using namespace std;

bool is_hole(int x, int y, int side) {
  while (side > 1) {
    side /= 3;
    if (side <= x && x < 2 * side && side <= y && y < 2 * side) return true;
    x %= side;
    y %= side;
  }
  return false;
}

int main() {
  int n;
  cin >> n;
  for (int y = 0; y < n; y++) {
    string line;
    for (int x = 0; x < n; x++) line += is_hole(x, y, n) ? ' ' : '*';
    cout << line << '\n';
  }
}

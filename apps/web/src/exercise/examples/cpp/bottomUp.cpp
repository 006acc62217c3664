#include <iostream>
#include <string>
using namespace std;

bool is_hole(int x, int y) {
  while (x > 0 && y > 0) {
    if (x % 3 == 1 && y % 3 == 1) return true;
    x /= 3;
    y /= 3;
  }
  return false;
}

int main() {
  int n;
  cin >> n;
  for (int y = 0; y < n; y++) {
    string line;
    for (int x = 0; x < n; x++) line += is_hole(x, y) ? ' ' : '*';
    cout << line << '\n';
  }
}

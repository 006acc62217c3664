#include <iostream>
#include <string>
using namespace std;

string row(int y, int side) {
  if (side == 1) return "*";
  int third = side / 3;
  string part = row(y % third, third);
  if (y / third == 1) return part + string(third, ' ') + part;
  return part + part + part;
}

int main() {
  int n;
  cin >> n;
  for (int y = 0; y < n; y++) cout << row(y, n) << '\n';
}

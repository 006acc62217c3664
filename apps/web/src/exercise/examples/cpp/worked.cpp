#include <iostream>
#include <string>
using namespace std;

void ruler(int n) {
  if (n == 0) return;
  ruler(n - 1);
  cout << string(n, '*') << '\n';
  ruler(n - 1);
}

int main() {
  int n;
  cin >> n;
  ruler(n);
}

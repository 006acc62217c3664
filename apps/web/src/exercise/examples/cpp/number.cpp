#include <iostream>
#include <string>
using namespace std;

int main() {
  int n;
  cin >> n;
  cout << string(n, '*') << '\n';
}

#include <iostream>
#include <string>
using namespace std;

int main() {
  int n;
  cin >> n;
  for (int y = 0; y < n; y++) {
    string line;
    for (int x = 0; x < n; x++) line += "*";
    cout << line << '\n';
  }
}

#include <iostream>
#include <string>
using namespace std;

int main() {
  int n;
  while (cin >> n) {
    cout << "-" << '\n';
  }
}

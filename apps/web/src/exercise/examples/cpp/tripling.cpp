#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> carpet(int side) {
  if (side == 1) return {"*"};
  vector<string> small = carpet(side / 3), rows;
  string gap(side / 3, ' ');
  for (int band = 0; band < 3; band++) {
    for (const string &row : small) {
      rows.push_back(row + (band == 1 ? gap : row) + row);
    }
  }
  return rows;
}

int main() {
  int n;
  cin >> n;
  for (const string &row : carpet(n)) cout << row << '\n';
}

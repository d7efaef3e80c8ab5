// expect: pass
// Very slow: copies the whole board for each start and scans it for every twin.
#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> Grid;

pair<int, int> findTwin(const Grid& g, int y, int x) {
  pair<int, int> res;
  for (int i = 0; i < (int)g.size(); i++)
    for (int j = 0; j < (int)g.size(); j++)
      if (g[i][j] == g[y][x] && (i != y || j != x)) res = {i, j};
  return res;
}

int simulate(Grid g, int y, int x, char dir) {
  const string from = "UDLR";
  const string to[] = {"", "DRUL", "RUDL", "LURD", "DLRU", "DURL"};
  int n = g.size(), score = 0;
  g[y][x] = -1;
  while (true) {
    y += (dir == 'D') - (dir == 'U');
    x += (dir == 'R') - (dir == 'L');
    int here = (min(y, x) < 0 || max(y, x) >= n) ? 5 : g.at(y).at(x);
    if (here == -1) return score;
    if (here >= 6) {
      tie(y, x) = findTwin(g, y, x);
    } else if (here != 0) {
      dir = to[here][from.find(dir)];
      score++;
    }
  }
}

int main() {
  int T;
  cin >> T;
  for (int test_case = 1; test_case <= T; test_case++) {
    int n;
    cin >> n;
    Grid g(n, vector<int>(n));
    for (auto& row : g)
      for (auto& v : row) cin >> v;
    set<int> scores = {0};
    for (int y = 0; y < n; y++)
      for (int x = 0; x < n; x++)
        for (char dir : {'U', 'D', 'L', 'R'})
          if (g[y][x] == 0) scores.insert(simulate(g, y, x, dir));
    cout << "#" << test_case << " " << *scores.rbegin() << "\n";
  }
}

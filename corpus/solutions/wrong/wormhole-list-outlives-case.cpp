// expect: wrong-answer|endless-loop
// Never clears the wormhole lists, so a later case jumps to an earlier case's cells.
#include <iostream>
#include <vector>
using namespace std;

struct Pos {
  int r, c;
  bool operator==(const Pos& o) const { return r == o.r && c == o.c; }
};
vector<Pos> wormhole[5];
int arr[100][100], n;
Pos delta[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int reflect[5][4] = {{2, 0, 3, 1}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 3, 0, 1}};

int look(Pos p) { return p.r < 0 || p.c < 0 || p.r >= n || p.c >= n ? 5 : arr[p.r][p.c]; }

long long pinball(Pos start, int d) {
  long long ret = 0;
  Pos cur = start;
  do {
    cur = {cur.r + delta[d].r, cur.c + delta[d].c};
    int v = look(cur);
    if (v >= 6) {
      vector<Pos>& w = wormhole[v - 6];
      cur = w[0] == cur ? w[1] : w[0];
    } else if (v >= 1) {
      d = reflect[v - 1][d];
      ret++;
    }
  } while (!(cur == start) && look(cur) != -1);
  return ret;
}

int main() {
  int T;
  cin >> T;
  for (int tc = 0; tc < T; tc++) {
    cin >> n;
    vector<Pos> blank;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) {
        cin >> arr[r][c];
        if (arr[r][c] >= 6) wormhole[arr[r][c] - 6].push_back({r, c});
        if (arr[r][c] == 0) blank.push_back({r, c});
      }
    long long ans = 0;
    for (Pos p : blank)
      for (int d = 0; d < 4; d++) ans = max(ans, pinball(p, d));
    cout << "#" << tc + 1 << " " << ans << endl;
  }
}

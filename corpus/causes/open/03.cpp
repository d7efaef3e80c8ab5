#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = (a); i < (b); i++)
#define X first
#define Y second
using namespace std;
typedef pair<int, int> pii;

const int dx[] = {0, -1, 0, 1}, dy[] = {-1, 0, 1, 0};
const char *mir[] = {"0123", "1302", "3201", "2031", "2310", "2301"};
int n, g[102][102];
bool vis[102][102][4];
map<pii, pii> tp;

int f(pii s, int d) {
  pii p = s;
  int res = 0;
  vis[s.X][s.Y][d] = true;
  while (1) {
    p.X += dx[d], p.Y += dy[d];
    int v = g[p.X][p.Y];
    if (p == s || v < 0) break;
    if (v == 0) {
      if (vis[p.X][p.Y][d]) break;
      vis[p.X][p.Y][d] = true;
    }
    if (v > 5) p = tp[p];
    else if (v) d = mir[v][d] - '0', res++;
  }
  return res;
}

int solve() {
  cin >> n;
  tp.clear();
  memset(vis, 0, sizeof vis);
  map<int, pii> seen;
  rep(i, 0, n + 2) g[0][i] = g[n + 1][i] = g[i][0] = g[i][n + 1] = 5;
  rep(i, 1, n + 1) rep(j, 1, n + 1) {
    cin >> g[i][j];
    int v = g[i][j];
    if (v < 6) continue;
    if (seen.count(v)) tp[seen[v]] = {i, j}, tp[{i, j}] = seen[v];
    else seen[v] = {i, j};
  }
  int ans = 0;
  rep(i, 1, n + 1) rep(j, 1, n + 1) rep(d, 0, 4) {
    if (g[i][j] == 0 && !vis[i][j][d]) ans = max(ans, f({i, j}, d));
  }
  return ans;
}

int main() {
  int t;
  cin >> t;
  rep(i, 1, t + 1) {
    int r = solve();
    cout << '#' << i << ' ' << r << endl;
  }
}

// expect: out-of-bounds|crash
// The cells of a game are written to a buffer of 1500, which a longer game overruns.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

// The new heading (0 up, 1 down, 2 left, 3 right) after a block.
int turn(int block, int d) {
  static const char* const kRule[] = {"0123", "1302", "3012", "2031", "1230", "1032"};
  return kRule[block][d] - '0';
}

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size(), w = n + 2;
  const int step[4] = {-w, w, -1, 1};
  std::vector<int> g(w * w, 5), twin(w * w);
  int first[11] = {};
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c) {
      const int p = (r + 1) * w + c + 1, v = g[p] = board[r][c];
      if (v < 6) continue;
      if (first[v]) twin[p] = first[v], twin[first[v]] = p;
      first[v] = p;
    }
  std::vector<int> trail(1500);
  int best = 0;
  for (int s = 0; s < w * w; ++s) {
    if (g[s] != 0) continue;
    for (int d0 = 0; d0 < 4; ++d0) {
      int d = d0, length = 0;
      for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
        trail[length++] = p;
        if (g[p] > 5) {
          p = twin[p];
        } else {
          d = turn(g[p], d);
        }
      }
      const int score = std::count_if(trail.begin(), trail.begin() + length,
                                      [&](int p) { return g[p] >= 1 && g[p] <= 5; });
      best = std::max(best, score);
    }
  }
  return best;
}

int main() {
  int cases;
  if (std::scanf("%d", &cases) != 1) return 0;
  for (int t = 1; t <= cases; ++t) {
    int n;
    if (std::scanf("%d", &n) != 1) return 0;
    std::vector<std::vector<int>> board(n, std::vector<int>(n));
    for (auto& row : board)
      for (int& v : row)
        if (std::scanf("%d", &v) != 1) return 0;
    std::printf("#%d %d\n", t, best_score(board));
  }
}

// expect: wrong-answer
// A closed loop of 30 steps or more retires its cells as starts, also for headings across it.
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
  std::vector<char> retired(w * w);
  std::vector<int> path;
  int best = 0;
  for (int s = 0; s < w * w; ++s) {
    if (g[s] != 0 || retired[s]) continue;
    for (int d0 = 0; d0 < 4; ++d0) {
      int p = s, d = d0, score = 0;
      path.clear();
      do {
        p += step[d];
        path.push_back(p);
        if (g[p] > 5) {
          p = twin[p];
        } else if (g[p] > 0) {
          d = turn(g[p], d), ++score;
        }
      } while (p != s && g[p] != -1);
      // Every start on a loop plays the same game.
      if (p == s && d == d0 && path.size() >= 30)
        for (int q : path) retired[q] = 1;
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

// expect: wrong-answer
// The ball sprints over 24 clear cells after a wormhole without looking for its start there.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

// Headings: up, down, left, right.
const int kTurn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2},
                         {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int turn(int block, int d) { return kTurn[block][d]; }

const int kSprint = 24;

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
  auto clear_ahead = [&](int p, int d) {
    for (int i = 1; i <= kSprint; ++i)
      if (g[p + i * step[d]] != 0) return false;
    return true;
  };
  int best = 0;
  for (int s = 0; s < w * w; ++s) {
    if (g[s] != 0) continue;
    for (int d0 = 0; d0 < 4; ++d0) {
      int d = d0, score = 0, laps = 0;
      for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
        if (g[p] > 5) {
          if (++laps > 40) break;  // Ten ends, four headings.
          p = twin[p];
          if (clear_ahead(p, d)) p += kSprint * step[d];
        } else if (g[p] > 0) {
          d = turn(g[p], d), ++score;
        }
      }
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

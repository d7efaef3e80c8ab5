// expect: wrong-answer
// The bottom wall is written as twelve 8-byte words, so from column 96 on the ball falls out.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

namespace {

// Headings: up, down, left, right.
const int kTurn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2},
                         {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int turn(int block, int d) { return kTurn[block][d]; }

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size(), w = 128;
  const int step[4] = {-w, w, -1, 1};
  std::vector<signed char> g(w * (n + 2), -1);
  std::memset(&g[0], 5, w);
  const std::uint64_t wall = 0x0505050505050505;
  for (int i = 0; i < 100 / 8; ++i) std::memcpy(&g[(n + 1) * w + 1 + 8 * i], &wall, 8);
  int sum[11] = {};
  std::vector<int> starts;
  for (int r = 1; r <= n; ++r) {
    g[r * w] = g[r * w + n + 1] = 5;
    for (int c = 1; c <= n; ++c) {
      const int v = g[r * w + c] = board[r - 1][c - 1];
      if (v > 5) sum[v] += r * w + c;
      if (v == 0) starts.push_back(r * w + c);
    }
  }
  int best = 0;
  for (int s : starts) {
    for (int d0 = 0; d0 < 4; ++d0) {
      int d = d0, score = 0;
      for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
        if (g[p] > 5) {
          p = sum[g[p]] - p;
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

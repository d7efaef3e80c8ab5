// expect: wrong-answer
// After 36 hits with no empty cell between them the ball is assumed to be trapped.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

// Headings: up, down, left, right.
const int kTurn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2},
                         {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int turn(int block, int d) { return kTurn[block][d]; }

const int kDr[4] = {-1, 1, 0, 0}, kDc[4] = {0, 0, -1, 1};

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size();
  int sum_r[11] = {}, sum_c[11] = {};
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c)
      if (board[r][c] > 5) sum_r[board[r][c]] += r, sum_c[board[r][c]] += c;
  auto at = [&](int r, int c) { return r < 0 || c < 0 || r >= n || c >= n ? 5 : board[r][c]; };
  int best = 0;
  for (int sr = 0; sr < n; ++sr)
    for (int sc = 0; sc < n; ++sc) {
      if (board[sr][sc] != 0) continue;
      for (int d0 = 0; d0 < 4; ++d0) {
        int r = sr, c = sc, d = d0, score = 0, rattle = 0;
        while (rattle < 36) {
          r += kDr[d], c += kDc[d];
          const int v = at(r, c);
          if (v == -1 || (r == sr && c == sc)) break;
          if (v == 0) {
            rattle = 0;
          } else if (v > 5) {
            r = sum_r[v] - r, c = sum_c[v] - c;
          } else {
            d = turn(v, d);
            ++score, ++rattle;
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

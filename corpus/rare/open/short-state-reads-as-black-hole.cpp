// expect: wrong-answer
// Successor states are 16-bit, so those of the bottom rows from N = 91 on read as game over.
#include <algorithm>
#include <cstdint>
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
  // The state after one step, or -1 for a black hole; the wall leaves the ball where it is.
  std::vector<std::int16_t> next(4 * n * n, -1);
  std::vector<char> gain(4 * n * n), flat(4 * n * n);
  for (int x = 0; x < 4 * n * n; ++x) {
    int d = x & 3, r = x / 4 / n + kDr[d], c = x / 4 % n + kDc[d];
    const int v = at(r, c);
    if (v == -1) continue;
    if (v > 5) {
      r = sum_r[v] - r, c = sum_c[v] - c;
    } else if (v > 0) {
      flat[x] = turn(v, d) == (d ^ 1);
      gain[x] = 1, d = turn(v, d);
    }
    next[x] = static_cast<std::int16_t>(flat[x] ? x : (r * n + c) * 4 + d);
  }
  int best = 0;
  for (int s = 0; s < 4 * n * n; ++s) {
    if (board[s / 4 / n][s / 4 % n] != 0) continue;
    int x = s, k = 0;
    do {
      if (flat[x]) {
        k = 2 * k + 1;
        break;
      }
      k += gain[x];
      x = next[x];
    } while (x >= 0 && x / 4 != s / 4);
    best = std::max(best, k);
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

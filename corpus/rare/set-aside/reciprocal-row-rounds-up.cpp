// expect: wrong-answer
// Rows come from a 19-bit reciprocal of N, one too high low in the last column of some big boards.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

// The new heading (0 up, 1 down, 2 left, 3 right) after a block.
int turn(int block, int d) {
  static const char* const kRule[] = {"0123", "1302", "3012", "2031", "1230", "1032"};
  return kRule[block][d] - '0';
}

const int kDr[4] = {-1, 1, 0, 0}, kDc[4] = {0, 0, -1, 1};

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size();
  int sum_r[11] = {}, sum_c[11] = {};
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c)
      if (board[r][c] > 5) sum_r[board[r][c]] += r, sum_c[board[r][c]] += c;
  auto at = [&](int r, int c) { return r < 0 || c < 0 || r >= n || c >= n ? 5 : board[r][c]; };
  const std::uint32_t inverse = ((1u << 19) + n - 1) / n;
  auto play = [&](int s, int d) {
    int p = s, k = 0;
    for (int left = 4 * n * n; left > 0; --left) {
      const int row = p * inverse >> 19;
      int r = row + kDr[d], c = p - row * n + kDc[d];
      const int v = at(r, c);
      if (v == -1) break;
      if (v > 5) {
        r = sum_r[v] - r, c = sum_c[v] - c;
      } else if (v > 0) {
        if (turn(v, d) == (d ^ 1)) return 2 * k + 1;
        d = turn(v, d), ++k;
      }
      p = r * n + c;
      if (p == s) break;
    }
    return k;
  };
  int best = 0;
  for (int s = 0; s < n * n; ++s)
    for (int d = 0; d < 4 && board[s / n][s % n] == 0; ++d) best = std::max(best, play(s, d));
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

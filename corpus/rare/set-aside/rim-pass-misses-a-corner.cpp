// expect: wrong-answer
// From N = 40 the rim is scanned apart from the inside, and the bottom left corner is in neither.
#include <algorithm>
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
  auto play = [&](int sr, int sc, int d) {
    int r = sr, c = sc, score = 0;
    while (true) {
      r += kDr[d], c += kDc[d];
      const int v = at(r, c);
      if (v == -1 || (r == sr && c == sc)) return score;
      if (v > 5) {
        r = sum_r[v] - r, c = sum_c[v] - c;
      } else if (v > 0) {
        d = turn(v, d), ++score;
      }
    }
  };
  int best = 0;
  auto consider = [&](int r, int c) {
    for (int d = 0; d < 4 && board[r][c] == 0; ++d) best = std::max(best, play(r, c, d));
  };
  const int rim = n >= 40;
  for (int r = rim; r < n - rim; ++r)
    for (int c = rim; c < n - rim; ++c) consider(r, c);
  for (int i = 0; rim && i < n - 1; ++i) {
    consider(0, i);
    consider(i, n - 1);
    consider(n - 1, i + 1);
    consider(i, 0);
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

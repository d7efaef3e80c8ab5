// expect: wrong-answer
// The one-word path masks a row with (1 << n % 64) - 1, which leaves no starts when N is 64.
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

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size(), w = n + 2;
  const int step[4] = {-w, w, -1, 1};
  std::vector<signed char> g(w * w, 5);
  for (int r = 0; r < n; ++r) std::copy(board[r].begin(), board[r].end(), &g[(r + 1) * w + 1]);
  int both[11] = {};  // The two ends of each wormhole, xored.
  for (int p = 0; p < w * w; ++p)
    if (g[p] > 5) both[g[p]] ^= p;
  // A flat hit after k turns sends the ball back the way it came: 2k + 1 points.
  auto play = [&](int s, int d) {
    int k = 0;
    for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
      if (g[p] > 5) {
        p ^= both[g[p]];
      } else if (g[p] > 0) {
        const int e = turn(g[p], d);
        if (e == (d ^ 1)) return 2 * k + 1;
        d = e, ++k;
      }
    }
    return k;
  };
  int best = 0;
  for (int r = 0; r < n; ++r) {
    std::uint64_t taken[2] = {};
    for (int c = 0; c < n; ++c) taken[c / 64] |= std::uint64_t{board[r][c] != 0} << c % 64;
    const std::uint64_t tail = (std::uint64_t{1} << n % 64) - 1;
    const std::uint64_t open[2] = {n <= 64 ? ~taken[0] & tail : ~taken[0],
                                   n <= 64 ? 0 : ~taken[1] & tail};
    for (int i = 0; i < 2; ++i)
      for (std::uint64_t m = open[i]; m; m &= m - 1) {
        const int s = (r + 1) * w + 64 * i + __builtin_ctzll(m) + 1;
        for (int d = 0; d < 4; ++d) best = std::max(best, play(s, d));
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

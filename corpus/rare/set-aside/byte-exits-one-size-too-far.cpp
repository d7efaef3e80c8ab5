// expect: wrong-answer
// Wormhole exits are kept in bytes while (N - 1) squared fits, so the last ones wrap at N = 17.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

namespace {

// Two bits for each heading, from the low end: up, down, left, right.
const unsigned char kPacked[6] = {0xE4, 0x8D, 0x93, 0x72, 0x39, 0xB1};
int turn(int block, int d) { return kPacked[block] >> (2 * d) & 3; }

const int kDr[4] = {-1, 1, 0, 0}, kDc[4] = {0, 0, -1, 1};

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size();
  int sum_r[11] = {}, sum_c[11] = {};
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c)
      if (board[r][c] > 5) sum_r[board[r][c]] += r, sum_c[board[r][c]] += c;
  auto at = [&](int r, int c) { return r < 0 || c < 0 || r >= n || c >= n ? 5 : board[r][c]; };
  const bool tiny = (n - 1) * (n - 1) <= 256;
  std::vector<std::uint8_t> narrow(tiny ? n * n : 0);
  std::vector<int> wide(tiny ? 0 : n * n);
  for (int p = 0; p < n * n; ++p) {
    const int v = board[p / n][p % n];
    if (v < 6) continue;
    const int other = sum_r[v] * n + sum_c[v] - p;
    if (tiny) {
      narrow[p] = other;
    } else {
      wide[p] = other;
    }
  }
  int best = 0;
  for (int sr = 0; sr < n; ++sr)
    for (int sc = 0; sc < n; ++sc) {
      if (board[sr][sc] != 0) continue;
      for (int d0 = 0; d0 < 4; ++d0) {
        int r = sr, c = sc, d = d0, score = 0;
        for (int left = 4 * n * (n + 1); left > 0; --left) {
          r += kDr[d], c += kDc[d];
          const int v = at(r, c);
          if (v == -1 || (r == sr && c == sc)) break;
          if (v > 5) {
            const int to = tiny ? narrow[r * n + c] : wide[r * n + c];
            r = to / n, c = to % n;
          } else if (v > 0) {
            d = turn(v, d), ++score;
          }
        }
        best = std::max(best, score);
      }
    }
  return best;
}

int main() {
  std::ios::sync_with_stdio(false);
  int cases = 0;
  std::cin >> cases;
  for (int t = 1; t <= cases; ++t) {
    int n = 0;
    std::cin >> n;
    std::vector<std::vector<int>> board(n, std::vector<int>(n));
    for (int r = 0; r < n; ++r)
      for (int c = 0; c < n; ++c) std::cin >> board[r][c];
    std::cout << '#' << t << ' ' << best_score(board) << '\n';
  }
  return 0;
}

// expect: wrong-answer
// Above N = 48 the blocked transpose for vertical moves omits the ragged bottom right tile.
#include <algorithm>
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
  std::vector<signed char> columns(n * n);
  auto copy = [&](int r0, int r1, int c0, int c1) {
    for (int r = r0; r < r1; ++r)
      for (int c = c0; c < c1; ++c) columns[c * n + r] = board[r][c];
  };
  const int tile = n > 48 ? 4 : n, whole = n / tile * tile;
  for (int r = 0; r < whole; r += tile)
    for (int c = 0; c < whole; c += tile) copy(r, r + tile, c, c + tile);
  copy(whole, n, 0, whole);
  copy(0, whole, whole, n);
  int best = 0;
  for (int sr = 0; sr < n; ++sr)
    for (int sc = 0; sc < n; ++sc) {
      if (board[sr][sc] != 0) continue;
      for (int d0 = 0; d0 < 4; ++d0) {
        int r = sr, c = sc, d = d0, score = 0;
        for (int left = 4 * n * (n + 1); left > 0; --left) {
          r += kDr[d], c += kDc[d];
          int v = 5;
          if (r >= 0 && c >= 0 && r < n && c < n) v = d < 2 ? columns[c * n + r] : board[r][c];
          if (v == -1 || (r == sr && c == sc)) break;
          if (v >= 1 && v <= 5 && turn(v, d) == (d ^ 1)) {
            score = 2 * score + 1;
            break;
          }
          if (v > 5) {
            r = sum_r[v] - r, c = sum_c[v] - c;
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

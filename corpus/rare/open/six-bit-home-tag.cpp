// expect: wrong-answer
// The start is recognised by six bits of each coordinate, so an empty cell 64 away ends the game.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

// Two bits for each heading, from the low end: up, down, left, right.
const unsigned char kPacked[6] = {0xE4, 0x8D, 0x93, 0x72, 0x39, 0xB1};
int turn(int block, int d) { return kPacked[block] >> (2 * d) & 3; }

const int kDr[4] = {-1, 1, 0, 0}, kDc[4] = {0, 0, -1, 1};
int tag(int r, int c) { return (r & 63) << 6 | (c & 63); }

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
        const int home = tag(sr, sc);
        int r = sr, c = sc, d = d0, score = 0;
        for (;;) {
          r += kDr[d], c += kDc[d];
          const int v = at(r, c);
          if (v == -1 || (v == 0 && tag(r, c) == home)) break;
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

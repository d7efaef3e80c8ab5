// expect: wrong-answer
// The search stops at a game with a point for every cell, as if none could score more.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

enum { kUp, kDown, kLeft, kRight };

int turn(int block, int d) {
  switch (block) {
    case 1: return d == kDown ? kRight : d == kLeft ? kUp : d ^ 1;
    case 2: return d == kUp ? kRight : d == kLeft ? kDown : d ^ 1;
    case 3: return d == kUp ? kLeft : d == kRight ? kDown : d ^ 1;
    case 4: return d == kDown ? kLeft : d == kRight ? kUp : d ^ 1;
    default: return d ^ 1;
  }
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
  const int ceiling = std::max(n * n, 36);
  int best = 0;
  for (int i = 0; i < n * n && best < ceiling; ++i) {
    if (board[i / n][i % n] != 0) continue;
    for (int d = 0; d < 4; ++d) best = std::max(best, play(i / n, i % n, d));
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

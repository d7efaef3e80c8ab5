// expect: wrong-answer
// Wormholes are keyed 100 * row + column counted from 1, so column 100 spills into the next row.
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
  auto at = [&](int r, int c) {
    return r < 1 || c < 1 || r > n || c > n ? 5 : board[r - 1][c - 1];
  };
  std::vector<int> ends[11];
  for (int r = 1; r <= n; ++r)
    for (int c = 1; c <= n; ++c)
      if (at(r, c) > 5) ends[at(r, c)].push_back(100 * r + c);
  int best = 0;
  for (int sr = 1; sr <= n; ++sr)
    for (int sc = 1; sc <= n; ++sc) {
      if (at(sr, sc) != 0) continue;
      for (int d0 = 0; d0 < 4; ++d0) {
        int r = sr, c = sc, d = d0, score = 0;
        for (int steps = 0; steps < 4 * n * (n + 1); ++steps) {
          r += kDr[d], c += kDc[d];
          const int v = at(r, c);
          if (v == -1 || (r == sr && c == sc)) break;
          if (v > 5) {
            const int key = ends[v][ends[v][0] == 100 * r + c];
            r = key / 100, c = key % 100;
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

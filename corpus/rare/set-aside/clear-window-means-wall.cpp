// expect: wrong-answer
// The next piece is looked for in a window of 64 cells, and a clear window is taken for the wall.
#include <algorithm>
#include <array>
#include <cstdint>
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

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size(), w = n + 2;
  const int step[4] = {-w, w, -1, 1};
  std::vector<signed char> g(w * w, 5);
  for (int r = 0; r < n; ++r) std::copy(board[r].begin(), board[r].end(), &g[(r + 1) * w + 1]);
  int both[11] = {};  // The two ends of each wormhole, xored.
  for (int p = 0; p < w * w; ++p)
    if (g[p] > 5) both[g[p]] ^= p;
  // Bit i is set if the cell i + 1 steps ahead holds something.
  std::vector<std::array<std::uint64_t, 4>> ahead(w * w);
  for (int d = 0; d < 4; ++d)
    for (int i = w; i < w * w - w; ++i) {
      const int p = d & 1 ? w * w - 1 - i : i, q = p + step[d];
      ahead[p][d] = ahead[q][d] << 1 | (g[q] != 0);
    }
  auto play = [&](int s, int d) {
    for (int p = s, k = 0;;) {
      if (ahead[p][d] == 0) return 2 * k + 1;
      const int run = __builtin_ctzll(ahead[p][d]) + 1, home = (s - p) / step[d];
      if (home > 0 && home < run && p + home * step[d] == s) return k;
      p += run * step[d];
      if (g[p] == -1) return k;
      if (g[p] > 5) {
        p ^= both[g[p]];
      } else {
        if (turn(g[p], d) == (d ^ 1)) return 2 * k + 1;
        d = turn(g[p], d), ++k;
      }
    }
  };
  int best = 0;
  for (int s = 0; s < w * w; ++s)
    for (int d = 0; d < 4 && g[s] == 0; ++d) best = std::max(best, play(s, d));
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

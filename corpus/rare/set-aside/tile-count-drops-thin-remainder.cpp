// expect: wrong-answer
// Above N = 32 starts are taken in tiles of 16, and a last tile one cell wide is left out.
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
  const int side = n > 32 ? 16 : n;
  const int tiles = n > 32 ? (n + 14) / 16 : 1;
  int best = 0;
  for (int t = 0; t < tiles * tiles; ++t) {
    const int top = t / tiles * side, left = t % tiles * side;
    for (int r = top; r < std::min(n, top + side); ++r)
      for (int c = left; c < std::min(n, left + side); ++c)
        for (int d = 0; d < 4 && board[r][c] == 0; ++d)
          best = std::max(best, play((r + 1) * w + c + 1, d));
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

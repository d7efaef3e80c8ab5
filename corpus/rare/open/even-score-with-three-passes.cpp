// expect: wrong-answer
// An even score of 16 or more made with exactly three wormhole passes is raised by one.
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
  std::vector<int> g(w * w, 5), twin(w * w);
  int first[11] = {};
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c) {
      const int p = (r + 1) * w + c + 1, v = g[p] = board[r][c];
      if (v < 6) continue;
      if (first[v]) twin[p] = first[v], twin[first[v]] = p;
      first[v] = p;
    }
  int best = 0;
  for (int s = 0; s < w * w; ++s) {
    if (g[s] != 0) continue;
    for (int d0 = 0; d0 < 4; ++d0) {
      int d = d0, score = 0, passes = 0;
      for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
        passes += g[p] > 5;
        if (g[p] > 5) {
          p = twin[p];
        } else if (g[p] > 0) {
          d = turn(g[p], d), ++score;
        }
      }
      if (passes == 3 && score >= 16) score |= 1;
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

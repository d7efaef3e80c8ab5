// expect: wrong-answer
// The search settles for what it has once all its games together have taken a million steps.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

// Two bits for each heading, from the low end: up, down, left, right.
const unsigned char kPacked[6] = {0xE4, 0x8D, 0x93, 0x72, 0x39, 0xB1};
int turn(int block, int d) { return kPacked[block] >> (2 * d) & 3; }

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
  long budget = 1000000;
  int best = 0;
  for (int s = 0; s < w * w && budget > 0; ++s) {
    if (g[s] != 0) continue;
    for (int d0 = 0; d0 < 4; ++d0) {
      int d = d0, score = 0;
      for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
        --budget;
        if (g[p] > 5) {
          p = twin[p];
        } else if (g[p] > 0) {
          d = turn(g[p], d), ++score;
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

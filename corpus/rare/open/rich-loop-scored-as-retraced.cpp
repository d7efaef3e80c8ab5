// expect: wrong-answer
// From the 20th turn a second loop takes over, which scores a return to the start as retraced.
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
  auto play = [&](int s, int d) {
    int p = s, k = 0;
    while (k < 20) {
      p += step[d];
      if (p == s || g[p] == -1) return k;
      if (g[p] > 5) {
        p = twin[p];
      } else if (g[p] > 0) {
        if (turn(g[p], d) == (d ^ 1)) return 2 * k + 1;
        d = turn(g[p], d), ++k;
      }
    }
    for (p += step[d]; p != s; p += step[d]) {
      if (g[p] == -1) return k;
      if (g[p] > 5) {
        p = twin[p];
      } else if (g[p] > 0) {
        if (turn(g[p], d) == (d ^ 1)) break;
        d = turn(g[p], d), ++k;
      }
    }
    return 2 * k + 1;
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

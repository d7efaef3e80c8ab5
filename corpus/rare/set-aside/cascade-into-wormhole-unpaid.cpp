// expect: wrong-answer
// The points of a cascade of 8 or more touching triangles are lost if it runs into a wormhole.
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
  std::vector<signed char> g(w * w, 5);
  for (int r = 0; r < n; ++r) std::copy(board[r].begin(), board[r].end(), &g[(r + 1) * w + 1]);
  int both[11] = {};  // The two ends of each wormhole, xored.
  for (int p = 0; p < w * w; ++p)
    if (g[p] > 5) both[g[p]] ^= p;
  auto play = [&](int s, int d) {
    int k = 0, cascade = 0;
    for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
      if (g[p] == 0) {
        k += cascade, cascade = 0;
      } else if (g[p] > 5) {
        if (cascade < 8) k += cascade;
        cascade = 0;
        p ^= both[g[p]];
      } else {
        if (turn(g[p], d) == (d ^ 1)) return 2 * (k + cascade) + 1;
        d = turn(g[p], d), ++cascade;
      }
    }
    return k + cascade;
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

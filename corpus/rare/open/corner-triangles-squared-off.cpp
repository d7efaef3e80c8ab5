// expect: wrong-answer
// Above N = 50 corner triangles are taken for squares, though they can turn the ball along a wall.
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
  if (n > 50) {
    // Nothing gets past a corner.
    for (int p : {w + 1, w + n, n * w + 1, n * w + n})
      if (g[p] >= 1 && g[p] <= 4) g[p] = 5;
  }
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

// expect: wrong-answer
// The turns before the first flat hit are counted in a byte, which wraps at 256.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

// Headings: up, down, left, right.
const int kTurn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2},
                         {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int turn(int block, int d) { return kTurn[block][d]; }

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size(), w = n + 2;
  const int step[4] = {-w, w, -1, 1};
  std::vector<signed char> g(w * w, 5);
  for (int r = 0; r < n; ++r) std::copy(board[r].begin(), board[r].end(), &g[(r + 1) * w + 1]);
  int both[11] = {};  // The two ends of each wormhole, xored.
  for (int p = 0; p < w * w; ++p)
    if (g[p] > 5) both[g[p]] ^= p;
  auto play = [&](int s, int d) -> int {
    std::uint8_t turns = 0;
    for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
      if (g[p] == 0) continue;
      if (g[p] > 5) {
        p ^= both[g[p]];
        continue;
      }
      const int out = turn(g[p], d);
      if ((out ^ d) == 1) return 2 * turns + 1;
      d = out;
      ++turns;
    }
    return turns;
  };
  int best = 0;
  for (int s = 0; s < w * w; ++s)
    for (int d = 0; d < 4 && g[s] == 0; ++d) best = std::max(best, play(s, d));
  return best;
}

int main() {
  int cases;
  if (std::scanf("%d", &cases) != 1) return 0;
  for (int t = 1; t <= cases; ++t) {
    int n;
    if (std::scanf("%d", &n) != 1) return 0;
    std::vector<std::vector<int>> board(n, std::vector<int>(n));
    for (auto& row : board)
      for (int& v : row)
        if (std::scanf("%d", &v) != 1) return 0;
    std::printf("#%d %d\n", t, best_score(board));
  }
}

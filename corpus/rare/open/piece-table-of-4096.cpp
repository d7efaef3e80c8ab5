// expect: out-of-bounds
// Pieces, with the wall, are numbered into a table of 4096, and one more throws.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

namespace {

// The new heading (0 up, 1 down, 2 left, 3 right) after a block.
int turn(int block, int d) {
  static const char* const kRule[] = {"0123", "1302", "3012", "2031", "1230", "1032"};
  return kRule[block][d] - '0';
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
  std::vector<std::array<char, 4>> exits(4096);
  std::vector<int> id(w * w, -1);
  int pieces = 0;
  for (int p = 0; p < w * w; ++p) {
    if (g[p] < 1 || g[p] > 5) continue;
    id[p] = pieces++;
    for (int d = 0; d < 4; ++d) exits.at(id[p])[d] = turn(g[p], d);
  }
  int best = 0;
  for (int s = 0; s < w * w; ++s) {
    if (g[s] != 0) continue;
    for (int d0 = 0; d0 < 4; ++d0) {
      int d = d0, score = 0;
      for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
        if (id[p] >= 0) {
          d = exits[id[p]][d], ++score;
        } else if (g[p] > 5) {
          p ^= both[g[p]];
        }
      }
      best = std::max(best, score);
    }
  }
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

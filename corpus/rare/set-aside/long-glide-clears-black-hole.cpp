// expect: wrong-answer
// A scoring ball glides over 20 or more empty cells in one jump, which clears a black hole next.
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
  std::vector<int> g(w * w, 5), twin(w * w);
  int first[11] = {};
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c) {
      const int p = (r + 1) * w + c + 1, v = g[p] = board[r][c];
      if (v < 6) continue;
      if (first[v]) twin[p] = first[v], twin[first[v]] = p;
      first[v] = p;
    }
  std::vector<std::array<int, 4>> run(w * w);  // Empty cells straight ahead.
  for (int d = 0; d < 4; ++d)
    for (int i = w; i < w * w - w; ++i) {
      const int p = d & 1 ? w * w - 1 - i : i, q = p + step[d];
      run[p][d] = g[q] == 0 ? run[q][d] + 1 : 0;
    }
  auto play = [&](int s, int d) {
    for (int p = s, k = 0;;) {
      const int length = run[p][d], home = (s - p) / step[d];
      if (home > 0 && home <= length && p + home * step[d] == s) return k;
      p += (length + 1) * step[d];
      if (g[p] == -1 && (length < 20 || k == 0)) return k;
      if (g[p] > 5) {
        p = twin[p];
      } else if (g[p] > 0) {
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

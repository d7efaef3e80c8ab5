// expect: out-of-bounds|crash|wrong-answer|endless-loop
// The offset to a twin is a 14-bit field, too narrow between the top and bottom of a big board.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

// Headings: up, down, left, right.
const int kTurn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2},
                         {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int turn(int block, int d) { return kTurn[block][d]; }

struct Cell {
  signed int kind : 5;
  signed int offset : 14;
};

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size(), w = n + 2;
  const int step[4] = {-w, w, -1, 1};
  std::vector<Cell> cells(w * w, Cell{5, 0});
  int seen[11] = {};
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c) {
      const int p = (r + 1) * w + c + 1, v = board[r][c];
      cells[p].kind = v;
      if (v < 6) continue;
      if (seen[v]) cells[p].offset = seen[v] - p, cells[seen[v]].offset = p - seen[v];
      seen[v] = p;
    }
  int best = 0;
  for (int s = 0; s < w * w; ++s) {
    if (cells[s].kind != 0) continue;
    for (int d0 = 0; d0 < 4; ++d0) {
      int d = d0, score = 0;
      for (int p = s + step[d]; p != s && cells[p].kind != -1; p += step[d]) {
        const Cell cell = cells[p];
        if (cell.kind > 0 && cell.kind < 6) d = turn(cell.kind, d), ++score;
        p += cell.offset;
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

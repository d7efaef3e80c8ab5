#include <algorithm>
#include <cstdio>
#include <tuple>
#include <vector>

namespace {

constexpr int kStepR[] = {1, -1, 0, 0};
constexpr int kStepC[] = {0, 0, 1, -1};
constexpr int kTurn[6][4] = {{0, 1, 2, 3}, {2, 0, 3, 1}, {1, 2, 3, 0},
                             {1, 3, 0, 2}, {3, 0, 1, 2}, {1, 0, 3, 2}};

int grid[102][102];
int table[102][102][4];
std::vector<std::tuple<int, int>> ends[11];

int Fire(int r0, int c0, int dir) {
  int r = r0, c = c0, gained = 0;
  while (true) {
    r += kStepR[dir];
    c += kStepC[dir];
    const int what = grid[r][c];
    if (what == -1 || (r == r0 && c == c0)) return gained;
    if (what == 0) {
      const int rest = table[r][c][dir];
      if (rest != -1) return gained + rest;
    } else if (what <= 5) {
      dir = kTurn[what][dir];
      ++gained;
    } else {
      const bool at_first = ends[what][0] == std::make_tuple(r, c);
      std::tie(r, c) = ends[what][at_first ? 1 : 0];
    }
  }
}

int SolveOne() {
  int n;
  std::scanf("%d", &n);
  for (auto& e : ends) e.clear();
  for (int r = 0; r < n + 2; ++r) {
    for (int c = 0; c < n + 2; ++c) {
      std::fill_n(table[r][c], 4, -1);
      grid[r][c] = 5;
      if (r == 0 || c == 0 || r > n || c > n) continue;
      std::scanf("%d", &grid[r][c]);
      if (grid[r][c] > 5) ends[grid[r][c]].emplace_back(r, c);
    }
  }
  int best = 0;
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= n; ++c) {
      if (grid[r][c] != 0) continue;
      for (int dir = 0; dir < 4; ++dir) table[r][c][dir] = Fire(r, c, dir);
      best = std::max(best, *std::max_element(table[r][c], table[r][c] + 4));
    }
  }
  return best;
}

}  // namespace

int main() {
  int cases;
  std::scanf("%d", &cases);
  for (int i = 1; i <= cases; ++i) std::printf("#%d %d\n", i, SolveOne());
  return 0;
}

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

using Grid = std::vector<std::vector<int>>;

namespace {

// Headings: up, down, left, right.
const int TURN[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};

// The grid in one array, framed by square blocks.
struct Board {
  int stride = 0, size = 0, step[4] = {};
  std::vector<int> g, twin;

  void load(const Grid& rows) {
    int h = rows.size(), w = rows[0].size();
    stride = w + 2;
    size = (h + 2) * stride;
    step[0] = -stride, step[1] = stride, step[2] = -1, step[3] = 1;
    g.assign(size, 5);
    twin.assign(size, 0);
    int first[11] = {};
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++) {
        int p = (r + 1) * stride + c + 1, v = g[p] = rows[r][c];
        if (v < 6) continue;
        if (first[v]) twin[p] = first[v], twin[first[v]] = p;
        first[v] = p;
      }
  }
};

std::vector<int> score, stamp, visit, orbit, total;
int now;

// Scores every start on the orbit of state s. Black holes reflect, so that each orbit closes.
void rescore(const Board& b, int s) {
  if (stamp[s] == now) return;
  orbit.clear();
  total.assign(1, 0);
  int p = s >> 2, d = s & 3;
  do {
    stamp[p * 4 + d] = now;
    orbit.push_back(p * 4 + d);
    p += b.step[d];
    int v = b.g[p];
    total.push_back(total.back() + (v >= 1 && v <= 5));
    if (v > 5) p = b.twin[p];
    else d = TURN[v < 0 ? 5 : v][d];
  } while (p * 4 + d != s);
  int len = orbit.size();
  for (int i = 2 * len - 1, hole = 2 * len; i >= 0; i--) {
    int at = orbit[i < len ? i : i - len], cell = at >> 2;
    if (b.g[cell] < 0) hole = i;
    if (b.g[cell]) continue;
    if (i < len) {
      int end = std::min(hole, visit[cell]);
      score[at] = (end > len ? total[len] + total[end - len] : total[end]) - total[i];
    }
    visit[cell] = i;
  }
}

void score_from(const Board& b, int first_cell) {
  score.assign(b.size * 4, 0);
  stamp.assign(b.size * 4, 0);
  visit.assign(b.size, 0);
  now = 1;
  for (int s = first_cell * 4; s < b.size * 4; s++)
    if (!b.g[s >> 2]) rescore(b, s);
}

Board board;
std::vector<signed char> known;

}  // namespace

int best_score(const Grid& rows) {
  int n = rows.size(), cells = n * n;
  std::vector<signed char> flat;
  for (const auto& row : rows) flat.insert(flat.end(), row.begin(), row.end());

  bool same_size = known.size() == flat.size();
  std::vector<int> changed;
  if (same_size) {
    int i = 0;
    for (; i + 8 <= cells; i += 8) {
      uint64_t x, y;
      std::memcpy(&x, &flat[i], 8);
      std::memcpy(&y, &known[i], 8);
      if (x == y) continue;
      for (int j = i; j < i + 8; j++)
        if (flat[j] != known[j]) changed.push_back(j);
    }
    for (; i < cells; i++)
      if (flat[i] != known[i]) changed.push_back(i);
  }

  board.load(rows);
  if (!same_size || changed.size() > 8) {
    score_from(board, 0);
    known = flat;
  } else {
    // Only the orbits through the changed cells need new scores.
    now++;
    for (int i : changed) {
      int p = (i / n + 1) * board.stride + i % n + 1;
      known[i] = flat[i];
      for (int d = 0; d < 4; d++) {
        rescore(board, p * 4 + d);
        if (board.g[p] > 5) rescore(board, board.twin[p] * 4 + d);
      }
    }
  }
  return *std::max_element(score.begin(), score.end());
}

// Input and output.
static int read_int() {
  int c = getchar_unlocked(), sign = 1, v = 0;
  while (c != EOF && c != '-' && (c < '0' || c > '9')) c = getchar_unlocked();
  if (c == '-') sign = -1, c = getchar_unlocked();
  for (; c >= '0' && c <= '9'; c = getchar_unlocked()) v = v * 10 + c - '0';
  return sign * v;
}

int main() {
  int cases = read_int();
  for (int t = 1; t <= cases; t++) {
    int n = read_int();
    Grid rows(n, std::vector<int>(n));
    for (auto& row : rows)
      for (int& v : row) v = read_int();
    std::printf("#%d %d\n", t, best_score(rows));
  }
}

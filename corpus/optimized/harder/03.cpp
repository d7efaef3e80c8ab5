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

// Hits before each position: a byte for each position and a word for each block of 256.
struct Rank {
  std::vector<uint8_t> local;
  std::vector<int> base;

  void build(const std::vector<uint8_t>& hit) {
    int len = hit.size(), total = 0;
    local.resize(len);
    base.clear();
    for (int from = 0; from < len; from += 256) {
      base.push_back(total);
      int run = 0;
      for (int i = from; i < len && i < from + 256; i++) local[i] = run, run += hit[i];
      total += run;
    }
  }
  int before(int i) const { return base[i >> 8] + local[i]; }
};

int play(const Board& b, int start, int d) {
  for (int p = start, hits = 0;;) {
    p += b.step[d];
    int v = b.g[p];
    if (v < 0 || p == start) return hits;
    if (v > 5) {
      p = b.twin[p];
    } else if (v) {
      if (TURN[v][d] == (d ^ 1)) return 2 * hits + 1;
      d = TURN[v][d], hits++;
    }
  }
}

int last_n, last_start;

}  // namespace

int best_score(const Grid& rows) {
  Board b;
  b.load(rows);
  int n = rows.size(), slopes = 0;
  for (int v : b.g) slopes += v >= 1 && v <= 4;
  if (!slopes) {
    for (int p = 0; p < b.size; p++)
      for (int d = 0; d < 4 && !b.g[p]; d++)
        if (b.g[p + b.step[d]] == 5) return 1;
  }

  // The winner of the last board gives a first lower bound.
  int best = 0;
  if (n == last_n && b.g[last_start >> 2] <= 0) best = play(b, last_start >> 2, last_start & 3);
  else last_start = 0;
  last_n = n;

  std::vector<char> seen(b.size * 4);
  std::vector<int> orbit, visit(b.size);
  std::vector<uint8_t> hit;
  Rank rank;
  int unused = 2 * slopes;
  for (int s = 0; s < b.size * 4 && best <= unused; s++) {
    if (b.g[s >> 2] || seen[s]) continue;
    orbit.clear(), hit.clear();
    int p = s >> 2, d = s & 3, turns = 0;
    do {
      seen[p * 4 + d] = 1;
      orbit.push_back(p * 4 + d);
      p += b.step[d];
      int v = b.g[p];
      hit.push_back(v >= 1 && v <= 5);
      if (v > 5) {
        p = b.twin[p];
      } else if (v) {
        int e = TURN[v < 0 ? 5 : v][d];
        turns += e != (d ^ 1);
        d = e;
      }
    } while (p * 4 + d != s);
    unused -= turns;
    int len = orbit.size();
    if (turns + 1 <= best) continue;
    for (int i = 0; i < len; i++) hit.push_back(uint8_t(hit[i]));
    rank.build(hit);
    for (int i = 2 * len - 1, hole = 2 * len; i >= 0; i--) {
      int at = orbit[i < len ? i : i - len], cell = at >> 2;
      if (b.g[cell] < 0) hole = i;
      if (b.g[cell]) continue;
      if (i < len) {
        int score = rank.before(std::min(hole, visit[cell])) - rank.before(i);
        if (score > best) best = score, last_start = at;
      }
      visit[cell] = i;
    }
  }
  return best;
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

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

struct Bits {
  uint64_t word[2] = {0, 0};
  void set(int i) { word[i >> 6] |= 1ULL << (i & 63); }
  bool operator==(const Bits& o) const { return word[0] == o.word[0] && word[1] == o.word[1]; }
  int after(int i) const {
    i++;
    if (uint64_t m = word[i >> 6] >> (i & 63)) return i + __builtin_ctzll(m);
    return 64 + __builtin_ctzll(word[1]);
  }
  int before(int i) const {
    i--;
    if (uint64_t m = word[i >> 6] << (63 - (i & 63))) return i - __builtin_clzll(m);
    return 63 - __builtin_clzll(word[0]);
  }
};

struct Line {
  Bits all, taken, squares;
  explicit Line(const std::vector<int>& row) {
    for (int c = 0; c < int(row.size()); c++) {
      all.set(c);
      if (row[c]) taken.set(c);
      if (row[c] == 5) squares.set(c);
    }
  }
  bool solid() const { return squares == all; }
  bool plain() const { return squares == taken; }
};

bool blank(const std::vector<int>& row) {
  int total = 0;
  for (int v : row) total |= v;
  return total == 0;
}

// Drops rows that change no score, and returns the rest as columns.
Grid squeeze(const Grid& rows) {
  int top = 0, bottom = int(rows.size()) - 1;
  while (top < bottom && Line(rows[top]).solid()) top++;
  while (top < bottom && Line(rows[bottom]).solid()) bottom--;
  Grid out(rows[0].size());
  for (int r = top; r <= bottom; r++) {
    if (r > top) {
      if (blank(rows[r]) && blank(rows[r - 1])) continue;
      Line line(rows[r]), above(rows[r - 1]);
      if (line.plain() && line.taken == above.taken) continue;
    }
    for (size_t c = 0; c < out.size(); c++) out[c].push_back(rows[r][c]);
  }
  return out;
}

}  // namespace

int best_score(const Grid& rows) {
  Grid small = rows.size() >= 32 ? squeeze(squeeze(rows)) : rows;
  int h = small.size(), w = small[0].size();
  if (h == 1 && w == 1) return 1;
  Board b;
  b.load(small);
  Bits in_row[102], in_col[102];
  for (int p = 0; p < b.size; p++)
    if (b.g[p]) in_row[p / b.stride].set(p % b.stride), in_col[p % b.stride].set(p / b.stride);

  int best = 0;
  // A start that an unbroken game has passed cannot beat that game.
  std::vector<char> passed(b.size * 4);
  std::vector<int> legs;
  for (int sr = 1; sr <= h; sr++)
    for (int sc = 1; sc <= w; sc++)
      for (int sd = 0; sd < 4 && !b.g[sr * b.stride + sc]; sd++) {
        int r = sr, c = sc, d = sd, hits = 0;
        int ahead = d == 0 ? in_col[c].before(r) * b.stride + c : d == 1 ? in_col[c].after(r) * b.stride + c
                  : r * b.stride + (d == 2 ? in_row[r].before(c) : in_row[r].after(c));
        if (passed[ahead * 4 + d]) continue;
        legs.clear();
        for (;;) {
          bool home;
          if (d < 2) {
            int to = d ? in_col[c].after(r) : in_col[c].before(r);
            home = c == sc && (sr - r) * (sr - to) < 0;
            r = to;
          } else {
            int to = d & 1 ? in_row[r].after(c) : in_row[r].before(c);
            home = r == sr && (sc - c) * (sc - to) < 0;
            c = to;
          }
          if (home) {
            if (d != sd) legs.clear();
            break;
          }
          int p = r * b.stride + c, v = b.g[p];
          legs.push_back(p * 4 + d);
          if (v < 0) break;
          if (v > 5) {
            r = b.twin[p] / b.stride, c = b.twin[p] % b.stride;
          } else if (TURN[v][d] == (d ^ 1)) {
            hits = 2 * hits + 1;
            break;
          } else {
            d = TURN[v][d], hits++;
          }
        }
        for (int leg : legs) passed[leg] = 1;
        best = std::max(best, hits);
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

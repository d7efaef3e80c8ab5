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

// A stretch is all the empty cells between two hits. A lane is a stretch with a direction.
struct Slot {
  uint16_t lane : 15;
  uint16_t known : 1;
};

struct Lane {
  int exit, heading;
};

template <class Id>
int search(const Board& b, const std::vector<Slot>& slot, const std::vector<Lane>& lanes) {
  const Id FLAT = Id(-1), LOST = Id(-2);
  int count = lanes.size(), best = 0;
  std::vector<Id> next(count);
  std::vector<int> gain(count);
  for (int i = 0; i < count; i++) {
    next[i] = i;
    for (int p = lanes[i].exit, d = lanes[i].heading; p >= 0; p += b.step[d]) {
      int v = b.g[p];
      if (v > 5) {
        p = b.twin[p];
      } else if (v > 0 && TURN[v][d] != (d ^ 1)) {
        d = TURN[v][d], gain[i]++;
      } else {
        next[i] = v < 0 ? LOST : v ? FLAT : Id(slot[p * 2 + d / 2].lane + (d & 1));
        break;
      }
    }
  }
  std::vector<char> done(count);
  for (int p = 0; p < b.size; p++)
    for (int d = 0; d < 4 && !b.g[p]; d++) {
      int own = slot[p * 2 + d / 2].lane + (d & 1), across = slot[p * 2 + 1 - d / 2].lane;
      if (done[own]) continue;
      int hits = 0, at = own;
      bool cut = false;
      for (int moves = 0; moves < count; moves++) {
        hits += gain[at];
        at = next[at];
        if (at == FLAT) hits = 2 * hits + 1;
        if (at == FLAT || at == LOST || at == own) break;
        if ((cut = (at & ~1) == across)) break;
      }
      done[own] = !cut;
      best = std::max(best, hits);
    }
  return best;
}

}  // namespace

int best_score(const Grid& rows) {
  Board b;
  b.load(rows);
  std::vector<Slot> slot(b.size * 2, Slot{0, 0});
  std::vector<Lane> lanes;
  static int cells[1200];
  for (int p = 0; p < b.size; p++)
    for (int axis = 0; axis < 2 && !b.g[p]; axis++) {
      if (slot[p * 2 + axis].known) continue;
      int id = lanes.size(), len = 0;
      cells[len++] = p;
      bool ring = false;
      for (int d = axis * 2; d < axis * 2 + 2; d++) {
        int q = p;
        while (!ring) {
          q += b.step[d];
          if (q == p) ring = true;
          else if (b.g[q] > 5) q = b.twin[q];
          else if (!b.g[q]) cells[len++] = q;
          else break;
        }
        lanes.push_back({ring ? -1 : q, d});
      }
      for (int i = 0; i < len; i++) {
        slot[cells[i] * 2 + axis].lane = id;
        slot[cells[i] * 2 + axis].known = 1;
      }
    }
  if (lanes.size() <= 256) return search<uint8_t>(b, slot, lanes);
  return search<uint16_t>(b, slot, lanes);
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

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

struct Stop {
  int cell, hits;
};

struct Track {
  int from, to, hits, winding;
  bool flat_head, flat_tail;
  int bound() const { return flat_head || flat_tail ? 2 * hits + 1 : hits; }
};

const int CLOCK[4] = {0, 2, 3, 1};
std::vector<Stop> stops;
std::vector<int> other, where;
std::vector<char> seen;

Track trace(const Board& b, int start, int heading) {
  Track t{int(stops.size()), 0, 0, 0, b.g[start] > 0, false};
  for (int p = start, d = heading;;) {
    p += b.step[d];
    int v = b.g[p];
    if (v < 0) break;
    if (v > 5) {
      p = b.twin[p];
    } else if (v) {
      int e = TURN[v][d];
      if ((t.flat_tail = e == (d ^ 1))) break;
      t.winding += ((CLOCK[e] - CLOCK[d]) & 3) == 1 ? 1 : -1;
      d = e, t.hits++;
    } else {
      if (seen[p * 2 + d / 2]) break;
      seen[p * 2 + d / 2] = 1;
      stops.push_back({p, t.hits});
      if (p == start && d == heading) break;
    }
  }
  t.to = stops.size();
  return t;
}

// Pairs the two stops of each cell where the track crosses itself.
void pair_up(const Track& t) {
  for (int i = t.from; i < t.to; i++) {
    int j = where[stops[i].cell];
    if (j >= t.from && j < i) other[i] = j, other[j] = i;
    where[stops[i].cell] = i;
  }
}

int score_open(const Track& t) {
  pair_up(t);
  int best = 0;
  for (int i = t.from; i < t.to; i++) {
    int k = stops[i].hits, j = other[i];
    int ahead = j > i ? stops[j].hits - k : t.flat_tail ? 2 * (t.hits - k) + 1 : t.hits - k;
    int back = j >= 0 && j < i ? k - stops[j].hits : t.flat_head ? 2 * k + 1 : k;
    best = std::max({best, ahead, back});
  }
  return best;
}

int score_loop(const Track& t) {
  if (t.to - t.from == 1) return t.hits;
  pair_up(t);
  int best = 0;
  for (int i = t.from; i < t.to; i++) {
    if (other[i] < 0) return t.hits;
    int arc = stops[other[i]].hits - stops[i].hits;
    if (other[i] > i) best = std::max({best, arc, t.hits - arc});
  }
  return best;
}

}  // namespace

int best_score(const Grid& rows) {
  Board b;
  b.load(rows);
  stops.clear();
  seen.assign(b.size * 2, 0);
  where.assign(b.size, -1);
  other.assign(b.size * 2, -1);

  static Track lost[10];
  int lost_count = 0;
  std::vector<Track> bucket[256], loops;
  for (int p = 0; p < b.size; p++) {
    int v = b.g[p];
    if (v == 0 || v > 5) continue;
    for (int d = 0; d < 4; d++) {
      int q = p + b.step[d];
      if (q < 0 || q >= b.size || (v > 0 && TURN[v][d ^ 1] != d)) continue;
      Track t = trace(b, p, d);
      if (t.from == t.to) continue;
      if (t.flat_head || t.flat_tail) bucket[std::min(t.bound(), 255)].push_back(t);
      else lost[lost_count++] = t;
    }
  }
  for (int p = 0; p < b.size; p++)
    for (int axis = 0; axis < 2 && !b.g[p]; axis++) {
      if (seen[p * 2 + axis]) continue;
      Track t = trace(b, p, axis * 2);
      if (t.hits > 0) loops.push_back(t);
    }

  int best = 0;
  for (int i = 0; i < lost_count; i++) best = std::max(best, score_open(lost[i]));
  std::sort(loops.begin(), loops.end(), [](const Track& x, const Track& y) { return x.hits > y.hits; });
  for (const Track& t : loops) {
    if (t.hits <= best) break;
    best = std::max(best, score_loop(t));
  }
  for (int k = 255; k > 0; k--)
    for (const Track& t : bucket[k]) {
      if (t.bound() <= best) break;
      best = std::max(best, score_open(t));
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

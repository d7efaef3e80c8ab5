#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>
#include <set>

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

struct Room {
  int parent, slopes;
  bool repeat;
};

std::vector<Room> rooms;

int find(int x) {
  while (rooms[x].parent != x) x = rooms[x].parent;
  return x;
}

}  // namespace

int best_score(const Grid& rows) {
  Board b;
  b.load(rows);
  int n = rows.size();

  // Squares and black holes cut the board into rooms. A copy of a closed room need not be played.
  rooms.clear();
  std::vector<int> room(b.size, -1), queue, key;
  std::set<std::vector<int>> shapes;
  for (int s = 0; s < b.size; s++) {
    if (room[s] >= 0 || b.g[s] == 5 || b.g[s] < 0) continue;
    int id = rooms.size(), slopes = 0;
    bool closed = true;
    room[s] = id;
    queue.assign(1, s);
    key.clear();
    for (size_t i = 0; i < queue.size(); i++) {
      int p = queue[i], code = (p - s) * 16 + b.g[p];
      slopes += b.g[p] >= 1 && b.g[p] <= 4;
      closed &= b.g[p] < 6;
      for (int d = 0; d < 4; d++) {
        int q = p + b.step[d];
        code = code * 2 + (b.g[q] < 0);
        if (room[q] < 0 && b.g[q] != 5 && b.g[q] >= 0) room[q] = id, queue.push_back(q);
      }
      key.push_back(code);
    }
    rooms.push_back({id, slopes, closed && !shapes.insert(key).second});
  }
  for (int p = 0; p < b.size; p++) {
    if (b.g[p] < 6 || b.twin[p] < p) continue;
    int x = find(room[p]), y = find(room[b.twin[p]]);
    if (x == y) continue;
    if (rooms[x].slopes < rooms[y].slopes) std::swap(x, y);
    rooms[y].parent = x;
    rooms[x].slopes += rooms[y].slopes;
  }

  int best = 0, budget = 64 * n * n;
  for (int s = 0; s < b.size; s++) {
    if (b.g[s] || rooms[room[s]].repeat) continue;
    if (2 * rooms[rooms[room[s]].parent].slopes + 1 <= best) continue;
    if (budget < 0) {
      // Playing game by game has become too dear: the rest goes by orbits.
      score_from(b, s);
      int rest = *std::max_element(score.begin(), score.end());
      return std::max(best, rest);
    }
    int played = 0;
    for (int heading = 0; heading < 4; heading++) {
      if (played >> heading & 1) continue;
      int p = s, d = heading, hits = 0;
      for (;;) {
        p += b.step[d];
        int v = b.g[p];
        if (v < 0) break;
        if (p == s) {
          played |= 1 << (d ^ 1);
          break;
        }
        if (v > 5) {
          p = b.twin[p];
        } else if (v) {
          if (TURN[v][d] == (d ^ 1)) {
            hits = 2 * hits + 1;
            break;
          }
          d = TURN[v][d], hits++;
        }
      }
      budget -= hits;
      best = std::max(best, hits);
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

// The ball jumps from piece to piece. A memo bounds each start by the score it would get if its
// path never crossed the start cell, and starts are replayed in falling order of that bound.
#include <algorithm>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

namespace {

enum Slip {
  none,                // The engine is right.
  byte_memo,           // The memo keeps its hits in eight bits.
  narrow_start_key,    // The heap key keeps 15 bits of the start, which loses the rows from 64 on.
  small_trail,         // The trail holds only 4096 pieces.
  small_heap,          // The heap holds only 32768 starts.
  tight_loop_bound,    // The bound of a closed loop is one hit short.
  replay_budget,       // Only the 16 starts with the highest bounds are replayed.
  one_start_per_lane,  // Only the first cell of each run of empty cells is tried.
  own_axis_only,       // The replay misses a ball that enters the start cell from the side.
  best_starts_at_one,  // Some start is assumed to score at least one hit.
  recursive_replay,    // The replay recurses once per jump and overflows a 1 MB stack.
  memo_stamp_wraps,    // The memo's stamp has eight bits and wraps after 256 calls.
  stale_line,          // A line keeps its old jumps when only its second key word has changed.
};
constexpr Slip slip = SLIP;

// The headings are up, down, left and right, and a state is cell * 4 + heading.
constexpr int kStride = 128, kCells = 102 * kStride, kHole = -1, kSquare = 5;
constexpr int kStep[4] = {-kStride, kStride, -1, 1};
constexpr int kTurn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2},
                             {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};

using Stamp = std::conditional_t<slip == memo_stamp_wraps, uint8_t, uint64_t>;
enum End : uint8_t { kSinks, kBounces, kLoops };
struct Memo {
  Stamp stamp;
  std::conditional_t<slip == byte_memo, uint8_t, uint16_t> hits;
  End end;
};

int8_t grid[kCells];
int16_t twin[kCells], ahead[kCells][4];
uint64_t line_key[2][102][2];
Memo memo[kCells * 4];
Stamp call;
int trail[slip == small_trail ? 4096 : 10100];
uint32_t heap[slip == small_heap ? 32768 : 40000];

bool is_block(int cell) { return grid[cell] > 0 && grid[cell] <= kSquare; }
int arrive(int state) { return ahead[state / 4][state % 4] * 4 + state % 4; }
int leave(int state) {
  const int cell = state / 4, heading = state % 4;
  return is_block(cell) ? cell * 4 + kTurn[grid[cell]][heading] : twin[cell] * 4 + heading;
}

// A row or column is rebuilt only if its pieces have moved since it was last built.
void build_line(int n, int axis, int line) {
  const int back = axis * 2, step = kStep[back + 1], first = axis ? line * kStride : line;
  uint64_t key[2] = {}, *old = line_key[axis][line];
  for (int i = 0; i <= n + 1; ++i) key[i / 64] |= uint64_t{grid[first + i * step] != 0} << i % 64;
  if (key[0] == old[0] && (slip == stale_line || key[1] == old[1])) return;
  std::copy(key, key + 2, old);
  for (int i = 1, a = first, b = first + (n + 1) * step; i <= n + 1; ++i, a += step, b -= step) {
    ahead[a + step][back] = grid[a] ? a : ahead[a][back];
    ahead[b - step][back + 1] = grid[b] ? b : ahead[b][back + 1];
  }
}

// This bounds the score of a ball that arrives at a piece. A flat face after k hits gives 2k + 1.
int bound(int first) {
  int size = 0, hits = 0, state = first;
  End end = kLoops;
  do {
    if (memo[state].stamp == call) {
      hits = memo[state].hits, end = memo[state].end;
      break;
    }
    if (grid[state / 4] == kHole || leave(state) == (state ^ 1)) {
      end = grid[state / 4] == kHole ? kSinks : kBounces;
      break;
    }
    trail[size++] = state;
    state = arrive(leave(state));
  } while (state != first);
  for (int i = 0; i < size && end == kLoops; ++i) hits += is_block(trail[i] / 4);
  while (size--) {
    if (end != kLoops) hits += is_block(trail[size] / 4);
    memo[trail[size]] = {call, static_cast<decltype(Memo::hits)>(hits), end};
  }
  if (slip == tight_loop_bound && end == kLoops && hits > 0) return hits - 1;
  return end == kBounces ? 2 * hits + 1 : hits;
}

// This makes one jump and returns false when the game is over.
bool jump(int start, int& state, int& score) {
  const int home = start / 4, from = state / 4, heading = state % 4, to = ahead[from][heading];
  const bool passes = ahead[home][heading] == to && (home - from) * kStep[heading] > 0;
  if (passes && (slip != own_axis_only || heading / 2 == start % 4 / 2)) return false;
  if (grid[to] == kHole) return false;
  score += is_block(to);
  state = leave(to * 4 + heading);
  return true;
}

int replay(int start) {
  if (slip == recursive_replay) {
    std::function<int(int, int)> play = [&](int state, int score) {
      volatile int frame[16] = {score};  // The optimizer cannot shrink this frame.
      return jump(start, state, score) ? std::max<int>(play(state, score), +frame[0]) : score;
    };
    return play(start, 0);
  }
  int state = start, score = 0;
  while (jump(start, state, score)) continue;
  return score;
}

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size();
  int mouth[11] = {}, size = 0;
  ++call;
  for (int r = 0; r <= n + 1; ++r) {
    for (int c = 0; c <= n + 1; ++c) {
      const int cell = r * kStride + c;
      const int piece = r < 1 || c < 1 || r > n || c > n ? kSquare : board[r - 1][c - 1];
      grid[cell] = piece;
      if (piece <= kSquare) continue;
      if (mouth[piece]) twin[cell] = mouth[piece], twin[mouth[piece]] = cell;
      mouth[piece] = cell;
    }
  }
  for (int line = 1; line <= n; ++line) build_line(n, 0, line), build_line(n, 1, line);

  constexpr uint32_t kStartMask = slip == narrow_start_key ? 0x7fff : 0xffff;
  for (int r = 1; r <= n; ++r) {
    for (int cell = r * kStride + 1; cell <= r * kStride + n; ++cell) {
      for (int heading = 0; heading < 4 && !grid[cell]; ++heading) {
        if (slip == one_start_per_lane && !grid[cell - kStep[heading]]) continue;
        const int start = cell * 4 + heading;
        heap[size++] = static_cast<uint32_t>(bound(arrive(start))) << 16 | (start & kStartMask);
      }
    }
  }
  std::make_heap(heap, heap + size);
  int best = slip == best_starts_at_one ? 1 : 0;
  for (int tried = 0; size > 0 && static_cast<int>(heap[0] >> 16) > best; ++tried) {
    if (slip == replay_budget && tried == 16) break;
    best = std::max(best, replay(heap[0] & 0xffff));
    std::pop_heap(heap, heap + size--);
  }
  return best;
}

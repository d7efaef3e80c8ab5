// Each empty cell has four ports, and a wire leads from each port to the next one that the ball
// reaches. Once all other empty cells are spliced out, a cell's wires are its four games. Halving
// the board, with an undo log and a bitboard of the empty cells, does this for every cell.
#include <algorithm>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

namespace {

enum Slip {
  none,               // The engine is right.
  byte_hits,          // A wire keeps its hits in eight bits.
  short_port,         // A port number has 16 signed bits, so the last rows look like black holes.
  small_undo_log,     // The undo log holds only 16384 entries.
  full_word_mask,     // The mask of a range that reaches the end of a word is empty.
  half_word,          // The bit scan keeps only the low 32 bits of each word.
  bound_skips_holes,  // The bound of a box leaves out the wires that end in a black hole.
  crossing_skipped,   // A game that enters its start cell from the side is not counted.
  warp_limit,         // A wire with more than five warps is taken for an endless loop.
  recursive_trace,    // The trace recurses once per step and overflows a 1 MB stack.
  twin_stamp_wraps,   // The wormholes' stamp has eight bits and wraps after 256 calls.
  stale_high_word,    // The second word of each bitboard row is not cleared between calls.
  cache_drops_pairs,  // The last answer is reused when only the wormholes' pairing has changed.
};
constexpr Slip slip = SLIP;

// The sides are up, down, left and right, and a port is (row * 100 + column) * 4 + side.
constexpr int kMax = 100, kHole = -1, kSquare = 5;
constexpr int kRowStep[4] = {-1, 1, 0, 0}, kColumnStep[4] = {0, 0, -1, 1};
constexpr int kTurn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2},
                             {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};

using Board = std::vector<std::vector<int>>;
using Stamp = std::conditional_t<slip == twin_stamp_wraps, uint8_t, uint64_t>;
using Port = std::conditional_t<slip == short_port, int16_t, int>;
using Hits = std::conditional_t<slip == byte_hits, uint8_t, int>;
struct Wire {
  Port to;
  Hits hits;
};
struct Box {
  int top, bottom, left, right;
};

Wire wire[kMax * kMax * 4];
std::pair<int, Wire> undo_log[slip == small_undo_log ? 16384 : kMax * kMax * 4];
uint64_t empty[kMax][2];
int twin[kMax * kMax], mouth[11], logged, best;
Stamp mouth_stamp[11], call;
Board last_board;

Wire make_wire(int to, int hits) { return {static_cast<Port>(to), static_cast<Hits>(hits)}; }

// This follows the ball from a port to the next empty cell or black hole.
Wire trace(const Board& board, int port) {
  const int n = board.size();
  int r = port / 4 / kMax, c = port / 4 % kMax, heading = port % 4, warps = 0, to = kHole;
  const auto step = [&](int& hits) {
    r += kRowStep[heading], c += kColumnStep[heading];
    const int piece = r < 0 || c < 0 || r >= n || c >= n ? kSquare : board[r][c];
    if (piece == 0) to = (r * kMax + c) * 4 + (heading ^ 1);
    if (piece <= 0) return false;
    if (piece <= kSquare) return heading = kTurn[piece][heading], ++hits, true;
    const int exit = twin[r * kMax + c];
    r = exit / kMax, c = exit % kMax;
    return slip != warp_limit || ++warps <= 5;
  };
  int hits = 0;
  if (slip == recursive_trace) {
    std::function<int(int)> follow = [&](int sum) {
      volatile int frame[16] = {sum};  // The optimizer cannot shrink this frame.
      return step(sum) ? std::max<int>(follow(sum), +frame[0]) : sum;
    };
    hits = follow(0);
  } else {
    while (step(hits)) continue;
  }
  return make_wire(to, hits);
}

uint64_t bits_below(int count) {
  if (count >= 64) return slip == full_word_mask ? 0 : ~uint64_t{0};
  return count <= 0 ? 0 : (uint64_t{1} << count) - 1;
}

// This visits the upper and the left port of each empty cell. The opposite port is the next one.
template <class Visit>
void for_each_axis(const Box& box, Visit visit) {
  for (int word = box.left / 64; word * 64 < box.right; ++word) {
    uint64_t mask = bits_below(box.right - word * 64) & ~bits_below(box.left - word * 64);
    if (slip == half_word) mask = static_cast<uint32_t>(mask);
    for (int r = box.top; r < box.bottom; ++r) {
      for (uint64_t bits = empty[r][word] & mask; bits; bits &= bits - 1) {
        const int port = (r * kMax + word * 64 + __builtin_ctzll(bits)) * 4;
        visit(port), visit(port + 2);
      }
    }
  }
}

void rewire(int port, int to, int hits) {
  if (port < 0) return;
  undo_log[logged++] = {port, wire[port]};
  wire[port] = make_wire(to, hits);
}

// The ball now rolls straight through. A wire that returns to its own port has hit a flat face.
void splice(int port) {
  const Wire a = wire[port], b = wire[port + 1];
  const bool a_returns = a.to == port, b_returns = b.to == port + 1;
  if (a.to == port + 1 || (a_returns && b_returns)) return;
  if (a_returns) return rewire(b.to, b.to, 2 * b.hits + a.hits);
  if (b_returns) return rewire(a.to, a.to, 2 * a.hits + b.hits);
  rewire(a.to, b.to, a.hits + b.hits), rewire(b.to, a.to, a.hits + b.hits);
}

// All cells outside the box are spliced out. A game leaves by each port at most once.
void search(const Box& box) {
  const int height = box.bottom - box.top, width = box.right - box.left;
  int bound = 0;
  for_each_axis(box, [&](int axis) {
    for (int port : {axis, axis + 1}) {
      const Wire w = wire[port];
      if (slip != bound_skips_holes || w.to >= 0) bound += w.hits;
      if (slip == crossing_skipped && w.to >= 0 && w.to / 2 != port / 2) continue;
      if (height * width == 1) best = std::max<int>(best, w.hits);
    }
  });
  if (bound <= best || height * width == 1) return;
  Box half[2] = {box, box};
  if (height >= width) half[0].bottom = half[1].top = box.top + height / 2;
  if (height < width) half[0].right = half[1].left = box.left + width / 2;
  for (int kept = 0, mark = logged; kept < 2; ++kept) {
    for_each_axis(half[1 - kept], splice);
    search(half[kept]);
    for (; logged > mark; --logged) wire[undo_log[logged - 1].first] = undo_log[logged - 1].second;
  }
}

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size();
  const auto same = [](int a, int b) {
    return a == b || (slip == cache_drops_pairs && a > kSquare && b > kSquare);
  };
  bool repeated = board.size() == last_board.size();
  ++call;
  for (int r = 0; r < n; ++r) {
    std::fill_n(empty[r], slip == stale_high_word ? 1 : 2, 0);
    for (int c = 0; c < n; ++c) {
      const int piece = board[r][c], cell = r * kMax + c;
      repeated = repeated && same(piece, last_board[r][c]);
      if (piece == 0) empty[r][c / 64] |= uint64_t{1} << c % 64;
      if (piece <= kSquare) continue;
      if (mouth_stamp[piece] != call) mouth_stamp[piece] = call, mouth[piece] = cell;
      twin[cell] = mouth[piece], twin[mouth[piece]] = cell;
    }
  }
  if (repeated) return best;
  last_board = board, best = 0;
  const Box all = {0, n, 0, n};
  for_each_axis(all, [&](int port) {
    wire[port] = trace(board, port), wire[port + 1] = trace(board, port + 1);
  });
  search(all);
  return best;
}

// The yardstick: the strongest plain walk, as a good contestant would write it. A padded byte grid,
// a turn table, every start played, and a stop at the first flat hit. It reads standard input and
// trusts it.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

constexpr int square = 5;
constexpr int first_wormhole = 6;

// The heading (up, down, left, right) after each block, or `flat` if it sends the ball back.
constexpr int flat = -1;
constexpr std::int8_t turn[6][4] = {
    {0, 1, 2, 3},       {flat, 3, 0, flat}, {3, flat, 1, flat},
    {2, flat, flat, 1}, {flat, 2, flat, 0}, {flat, flat, flat, flat},
};

int read_number() {
  int byte = getchar_unlocked();
  while (byte != EOF && byte < '-') byte = getchar_unlocked();
  const bool is_negative = byte == '-';
  if (is_negative) byte = getchar_unlocked();
  int number = 0;
  for (; byte >= '0'; byte = getchar_unlocked()) number = 10 * number + byte - '0';
  return is_negative ? -number : number;
}

struct PaddedBoard {
  int width = 0;
  std::vector<std::int8_t> tiles;
  // By tile number: the sum of the two cells of a wormhole.
  int twin_sums[11] = {};
};

void read_board(PaddedBoard& board) {
  const int size = read_number();
  const int width = board.width = size + 2;
  board.tiles.assign(width * width, square);
  std::ranges::fill(board.twin_sums, 0);
  std::int8_t* const tiles = board.tiles.data();
  for (int row = 1; row <= size; ++row) {
    for (int cell = row * width + 1; cell <= row * width + size; ++cell) {
      const int tile = read_number();
      tiles[cell] = static_cast<std::int8_t>(tile);
      if (tile >= first_wormhole) board.twin_sums[tile] += cell;
    }
  }
}

int best_score(const PaddedBoard& board) {
  const std::int8_t* const tiles = board.tiles.data();
  const int strides[4] = {-board.width, board.width, -1, 1};
  const auto play = [&](int start, int heading) {
    int hits = 0;
    for (int cell = start;;) {
      const int stride = strides[heading];
      do {
        cell += stride;
      } while (tiles[cell] == 0 && cell != start);
      const std::int8_t tile = tiles[cell];
      if (tile <= 0) return hits;  // The start, or a black hole.
      if (tile >= first_wormhole) {
        cell = board.twin_sums[tile] - cell;
      } else if (turn[tile][heading] == flat) {
        return 2 * hits + 1;
      } else {
        heading = static_cast<std::uint8_t>(turn[tile][heading]);
        ++hits;
      }
    }
  };
  int best = 0;
  for (int start = 0; start < board.width * board.width; ++start) {
    if (tiles[start] != 0) continue;
    for (int heading = 0; heading < 4; ++heading) best = std::max(best, play(start, heading));
  }
  return best;
}

}  // namespace

int main() {
  PaddedBoard board;
  const int cases = read_number();
  for (int number = 1; number <= cases; ++number) {
    read_board(board);
    std::printf("#%d %d\n", number, best_score(board));
  }
}

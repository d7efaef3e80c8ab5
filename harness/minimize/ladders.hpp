// A ladder is a row of inputs that grow in one respect. Where a fault has a threshold, bisection
// finds its rung in a dozen runs; taking away one piece at a time takes thousands.
#pragma once

#include <functional>
#include <span>

#include "harness/generators/edits.hpp"

namespace pincheck {

// It is unknown if the run was cut short, or failed in another way.
enum class Tried { passes, fails, unknown };

using Probe = std::function<Tried(const Input&)>;

struct Ladder {
  // The rungs count from 0.
  int top = 0;
  std::function<Input(int rung)> at;
};

// The top must fail. The rung below the result, if there is one, was tried and did not.
int lowest_failing_rung(const Ladder& ladder, const Probe& probe);

// The top of each of these is the input itself, and the rungs below have less of it.
Ladder of_cases(const Input& input);
// Rows and columns go from the middle; those with no piece go first.
Ladder of_sizes(const Board& board, int min_size);
// The game is finished sooner, in the same way.
Ladder of_lengths(const Board& board, Start game);
// These two change the last cells in reading order: to empty ones, and to squares.
Ladder of_pieces(const Board& board);
Ladder of_empty_cells(const Board& board);

// A kind of regular board that has much of one thing.
struct Shape {
  Board (*of_size)(int size);
  // Its boards are one long game, which turning changes.
  bool is_route = false;

  // Takes that thing away from one of its boards.
  Ladder thinning(const Board& board) const;
};

// The cheapest to play come first.
std::span<const Shape> regular_shapes();

// Bisects the size, and then thins that board out. Where the largest is too dear to try, it begins
// lower. The probe is what keeps the result.
void find_least_board(const Shape& shape, std::span<const Symmetry> symmetries, int min_size,
                      int max_size, const Probe& probe);

}  // namespace pincheck

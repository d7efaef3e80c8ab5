// The naive engine: the rules, one cell a step. Its only job is to be obviously right, so it is
// never optimized.
#pragma once

#include <vector>

#include "board/board.hpp"
#include "board/game.hpp"

namespace pincheck::reference {

enum class Event { rolled, hit_slope, hit_flat_face, hit_wall, teleported, swallowed, came_home };

// Where the ball is, between two steps.
struct Ball {
  Position position;
  Heading heading = Heading::up;
  int score = 0;

  bool operator==(const Ball&) const = default;
};

struct Step {
  // The cell entered: one off the board for the wall.
  Position entered;
  Heading arrival = Heading::up;
  Event event = Event::rolled;
  Ball after;
};

using Trace = std::vector<Step>;

// Both throw std::invalid_argument unless the start is an empty cell, and StepBudgetExceeded if
// the game outruns the step bound.
Outcome play(const Board& board, Start start, int step_budget);
Trace trace(const Board& board, Start start);

inline Outcome play(const Board& board, Start start) {
  return play(board, start, step_bound(board.size()));
}

// Every start of the board: cells row by row, four headings each.
std::vector<Start> all_starts(const Board& board);

// Plays every start: O(N⁴) at worst.
Best best(const Board& board);

}  // namespace pincheck::reference

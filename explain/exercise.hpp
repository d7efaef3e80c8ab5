// Which situations a game or a board gets into, and which of them it puts to the test.
#pragma once

#include "explain/situations.hpp"

namespace pincheck {

struct Exercise {
  // By any game. A program that is right in all of these is right on the board.
  Situations used;
  // The answer hangs on each of these.
  Situations tested;
};

Exercise exercise_of(const Game& game);
Exercise exercise_of(const Board& board);

}  // namespace pincheck

// The optimized engine. docs/internals/engine.md explains how it works and why it is right.
#pragma once

#include <span>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/retracer.hpp"
#include "engine/scratch.hpp"
#include "engine/track_map.hpp"

namespace pincheck::engine {

// Keeps its buffers from board to board, so give each thread its own. Both functions take O(N²)
// time and memory, and throw StepBudgetExceeded or OutOfBounds only if the engine has a fault.
class Solver {
 public:
  // The board's answer, with one of the starts that reach it.
  Best best(const Board& board);

  // Resets `outcomes`, and fills in the score, steps and ending of every start.
  void play_all(const Board& board, Outcomes& outcomes);

 private:
  // The marks that a Retracer needs, cleared for this board.
  std::span<Time> no_visits(const Board& board);

  Scratch<Time> last_visits_;
  TrackMap map_;
};

}  // namespace pincheck::engine

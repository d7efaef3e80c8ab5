// The optimized engine. docs/engine.md explains how it works and why it is right.
#pragma once

#include <vector>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/all_games.hpp"
#include "engine/track_map.hpp"
#include "engine/track_survey.hpp"

namespace pincheck::engine {

// Keeps its buffers from board to board, so give each thread its own. Both functions take O(N²)
// time and memory, and throw StepBudgetExceeded or OutOfBounds only if the engine has a fault.
class Solver {
 public:
  // The board's answer, with one of the starts that reach it.
  Best best(const Board& board);

  // Resets `outcomes`, and fills in the score, steps and ending of every start.
  void play_all(const Board& board, Outcomes& outcomes) { all_games_.play(board, outcomes); }

 private:
  AllGames all_games_;
  TrackMap map_;
  TrackSurvey survey_;
  std::vector<int> last_seen_;
};

}  // namespace pincheck::engine

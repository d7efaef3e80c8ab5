// The outcome of every start in O(N²): each orbit is walked once, and its games are read off it.
#pragma once

#include <span>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/guards.hpp"
#include "engine/motion.hpp"
#include "engine/scratch.hpp"

namespace pincheck::engine {

class AllGames {
 public:
  void play(const Board& board, Outcomes& outcomes);

 private:
  // A moment on an orbit, counted from where its walk began.
  struct Time {
    int steps;
    int hits;
  };

  // The ball on an empty cell or in a black hole: the only places where a game can end.
  struct Visit {
    // The cell; all black holes count as one place, after the last cell.
    int place;
    Heading heading;
    Time time;
  };

  // One lap of an orbit: how long it takes, and how many visits it has put in visits_.
  struct Lap {
    Time time;
    int visits;
  };

  Lap walk_lap(Ball ball, StepBudget& budget);
  void read_off_games(Lap lap, std::span<Outcome> outcomes);

  int black_hole_place_ = 0;
  Scratch<Visit> visits_;
  // By place: when the orbit is next there.
  Scratch<Time> next_visit_;
};

}  // namespace pincheck::engine

// The outcome of every start in O(N²): each orbit is walked once, and its games are read off it.
#pragma once

#include <array>
#include <vector>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/guards.hpp"

namespace pincheck::engine {

class AllGames {
 public:
  void play(const Board& board, Outcomes& outcomes);

 private:
  // A moment on an orbit, counted from where its walk began.
  struct Time {
    int steps = 0;
    int hits = 0;
  };

  // The ball on an empty cell or in a black hole: the only places where a game can end.
  struct Visit {
    int cell = 0;
    Heading heading = Heading::up;
    bool is_black_hole = false;
    Time time;
  };

  void pair_wormholes(const Board& board);
  Time walk_orbit(const Board& board, Start start, StepBudget& budget);
  void read_off_games(Time lap, std::span<Outcome> outcomes);

  // The sum of the two cells of each wormhole; take one away and its twin is left.
  std::array<int, wormhole_numbers> twin_sums_{};
  std::vector<Visit> orbit_;
  // By cell: when the orbit is next there.
  std::vector<Time> next_visit_;
};

}  // namespace pincheck::engine

// Finds the outcomes of all games on a track in one walk, cell by cell.
//
// A track is a path of the ball from one dead end (a flat face, the wall or a black hole) to
// another, or a loop. Walk it away from a dead end, and at each empty cell think of the game that
// starts there and goes the other way. That game retraces the walk, so all that can stop it has
// been seen already: an earlier visit to the same cell, or else the dead end.
#pragma once

#include <optional>
#include <span>
#include <utility>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/guards.hpp"
#include "engine/motion.hpp"

namespace pincheck::engine {

// Counts on from walk to walk, so that no walk need clear the marks of another.
struct Time {
  int steps;
  int hits;
};

struct DeadEnd {
  // The ball in it, turned round.
  State rebound;
  bool is_black_hole = false;
};

// Lasts for one board, and takes each track at most once in each direction.
// A Report is called as report(cell, heading, outcome).
class Retracer {
 public:
  // `last_visits` has an entry for each cell, all zero.
  Retracer(const Board& board, const Wormholes& wormholes, std::span<Time> last_visits)
      : board_(board),
        wormholes_(wormholes),
        last_visits_(last_visits),
        budget_(max_walks_per_state * step_bound(board.size())) {}

  // The dead end ahead, or nothing on a loop.
  std::optional<DeadEnd> find_dead_end(State from) {
    Ball ball(board_, wormholes_, from);
    std::optional<State> first_piece;
    while (true) {
      const Run run = ball.roll();
      budget_.spend(run.steps);
      if (run.is_dead_end) return DeadEnd{ball.state(), run.tile == Tile::black_hole};
      if (ball.state() == first_piece) return std::nullopt;
      if (!first_piece) first_piece = ball.state();
    }
  }

  // Reports every game that heads for this dead end, and returns the track's other one.
  template <typename Report>
  DeadEnd retrace(DeadEnd end, Report report) {
    return walk(end, now_, report);
  }

  // Reports every game that goes round a loop against this state. A first lap visits all its
  // cells, so that in the second each game ends at an earlier visit.
  template <typename Report>
  void retrace_loop(State from, Report report) {
    // A lap can end only at a piece, so it must begin at one.
    Ball ball(board_, wormholes_, from);
    ball.roll();
    const Time began = now_;
    walk({ball.state()}, began, [](int /*cell*/, Heading, Outcome) {});
    walk({ball.state()}, began, report);
  }

 private:
  // A loop costs most: the search for a dead end, which overlaps itself, and two laps.
  static constexpr int max_walks_per_state = 4;

  // Goes on to a dead end, or round to the origin.
  template <typename Report>
  DeadEnd walk(DeadEnd origin, Time began, Report report) {
    Ball ball(board_, wormholes_, origin.rebound);
    const std::span<Time> last_visits = last_visits_;
    while (true) {
      const Time at_piece = now_;
      const Heading backwards = opposite_of(ball.state().heading);
      const Run run = ball.roll([&](int cell, int steps) {
        const Time now{at_piece.steps + steps, at_piece.hits};
        const Time visit = std::exchange(last_visits[checked(cell, last_visits.size())], now);
        const bool is_crossing = visit.steps > began.steps;
        report(cell, backwards,
               is_crossing ? game_back_to(visit, now) : game_to_dead_end(origin, began, now));
      });
      budget_.spend(run.steps);
      now_ = {at_piece.steps + run.steps, at_piece.hits + is_block(run.tile)};
      if (run.is_dead_end || ball.state() == origin.rebound) {
        return {ball.state(), run.tile == Tile::black_hole};
      }
    }
  }

  static Outcome game_back_to(Time then, Time now) {
    return {now.hits - then.hits, now.steps - then.steps, Ending::at_start};
  }

  // A flat face scores 1 and sends the ball home over the same triangles.
  static Outcome game_to_dead_end(DeadEnd end, Time then, Time now) {
    const Outcome one_way = game_back_to(then, now);
    if (end.is_black_hole) return {one_way.score, one_way.steps, Ending::in_black_hole};
    return {2 * one_way.score + 1, 2 * one_way.steps, Ending::at_start};
  }

  const Board& board_;
  const Wormholes& wormholes_;
  std::span<Time> last_visits_;
  StepBudget budget_;
  Time now_{};
};

}  // namespace pincheck::engine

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
// A Report is called as report(Start, Outcome).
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
    do {
      budget_.spend();
      const Heading before = ball.heading();
      const Tile tile = ball.step();
      if (ball.heading() == opposite_of(before))
        return DeadEnd{ball.state(), tile == Tile::black_hole};
    } while (ball.state() != from);
    return std::nullopt;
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
    // A walk looks for its origin only at pieces, and every loop has one.
    Ball ball(board_, wormholes_, from);
    do {
      budget_.spend();
    } while (ball.step() == Tile::empty);
    const Time began = now_;
    walk({ball.state()}, began, [](Start, Outcome) {});
    walk({ball.state()}, began, report);
  }

 private:
  // A loop costs most: a search for a dead end, the way to a piece, and two laps.
  static constexpr int max_walks_per_state = 4;

  // Goes on to a dead end, or round to the origin.
  template <typename Report>
  DeadEnd walk(DeadEnd origin, Time began, Report report) {
    // These copies can stay in registers, whatever `report` writes to.
    Ball ball(board_, wormholes_, origin.rebound);
    StepBudget budget = budget_;
    Time now = now_;
    while (true) {
      budget.spend();
      ++now.steps;
      const Heading before = ball.heading();
      const Tile tile = ball.step();
      if (tile == Tile::empty) {
        const Time visit =
            std::exchange(last_visits_[checked(ball.cell(), last_visits_.size())], now);
        const bool is_crossing = visit.steps > began.steps;
        report(Start{ball.state().position, opposite_of(before)},
               is_crossing ? game_back_to(visit, now) : game_to_dead_end(origin, began, now));
        continue;
      }
      now.hits += is_block(tile);
      if (ball.heading() == opposite_of(before) || ball.state() == origin.rebound) {
        budget_ = budget;
        now_ = now;
        return {ball.state(), tile == Tile::black_hole};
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

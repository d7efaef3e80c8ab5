#include "engine/all_games.hpp"

#include <limits>

#include "engine/guards.hpp"

namespace pincheck::engine {
namespace {

Wormholes wormholes_of(std::span<const Tile> tiles) {
  Wormholes wormholes;
  for (int cell = 0; cell < tiles.size(); ++cell) {
    if (is_wormhole(tiles[cell])) wormholes.add(tiles[cell], cell);
  }
  return wormholes;
}

}  // namespace

void AllGames::play(const Board& board, Outcomes& outcomes) {
  const int size = board.size();
  outcomes.reset(size);
  black_hole_place_ = board.cell_count();
  visits_.resize(4 * board.cell_count());
  next_visit_.resize(board.cell_count() + 1);
  const Wormholes wormholes = wormholes_of(board.tiles());
  // Orbits are disjoint, so all of them together fit the bound of one game.
  StepBudget budget(step_bound(size));
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const Position position{row, column};
      if (board[position] != Tile::empty) continue;
      for (const Heading heading : all_headings) {
        const bool is_played = outcomes[{position, heading}].steps > 0;
        if (is_played) continue;
        const Lap lap = walk_lap(Ball(board, wormholes, {position, heading}), budget);
        read_off_games(lap, outcomes.entries());
      }
    }
  }
}

// Goes once round the orbit of a ball on an empty cell.
AllGames::Lap AllGames::walk_lap(Ball ball, StepBudget& budget) {
  const State start = ball.state();
  Time now{};
  int visits = 0;
  while (true) {
    budget.spend();
    ++now.steps;
    const Tile tile = ball.step();
    if (tile == Tile::empty) {
      visits_[visits++] = {ball.cell(), ball.state().heading, now};
      if (ball.state() == start) return {now, visits};
    } else if (tile == Tile::black_hole) {
      visits_[visits++] = {black_hole_place_, ball.state().heading, now};
    } else {
      now.hits += is_block(tile);
    }
  }
}

// A game ends at the next visit to its own cell or to a black hole, whichever comes first. Going
// backwards finds both; the first pass stands for the lap after this one.
void AllGames::read_off_games(Lap lap, std::span<Outcome> outcomes) {
  Time& next_black_hole = next_visit_[black_hole_place_];
  next_black_hole = {.steps = std::numeric_limits<int>::max()};
  for (int index = lap.visits - 1; index >= 0; --index) {
    const auto [place, heading, time] = visits_[index];
    next_visit_[place] = {time.steps + lap.time.steps, time.hits + lap.time.hits};
  }
  for (int index = lap.visits - 1; index >= 0; --index) {
    const auto [place, heading, time] = visits_[index];
    if (place != black_hole_place_) {
      const bool falls = next_black_hole.steps < next_visit_[place].steps;
      const Time end = falls ? next_black_hole : next_visit_[place];
      outcomes[checked(4 * place + index_of(heading), outcomes.size())] = {
          .score = end.hits - time.hits,
          .steps = end.steps - time.steps,
          .ending = falls ? Ending::in_black_hole : Ending::at_start};
    }
    next_visit_[place] = time;
  }
}

}  // namespace pincheck::engine

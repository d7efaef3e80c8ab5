#include "engine/all_games.hpp"

#include <limits>

#include "engine/motion.hpp"

namespace pincheck::engine {

void AllGames::play(const Board& board, Outcomes& outcomes) {
  outcomes.reset(board.size());
  next_visit_.resize(board.cell_count());
  pair_wormholes(board);
  // Orbits are disjoint, so all of them together fit the bound of one game.
  StepBudget budget(step_bound(board.size()));
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      if (board[{row, column}] != Tile::empty) continue;
      for (const Heading heading : all_headings) {
        const Start start{{row, column}, heading};
        const bool is_played = outcomes[start].steps > 0;
        if (!is_played) read_off_games(walk_orbit(board, start, budget), outcomes.entries());
      }
    }
  }
}

void AllGames::pair_wormholes(const Board& board) {
  twin_sums_ = {};
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    const Tile tile = board.tiles()[cell];
    if (is_wormhole(tile)) twin_sums_[wormhole_index(tile)] += cell;
  }
}

// Lists the visits of one lap, the start last, and returns how long the lap takes.
AllGames::Time AllGames::walk_orbit(const Board& board, Start start, StepBudget& budget) {
  const int size = board.size();
  const std::span<const Tile> tiles = board.tiles();
  orbit_.clear();
  Start ball = start;
  Time now;
  do {
    budget.spend();
    ++now.steps;
    ball.position = ahead_of(ball.position, ball.heading);
    check_within_walls(ball.position, size);
    const int cell = ball.position.row * size + ball.position.column;
    const Tile tile =
        board.contains(ball.position) ? tiles[checked(cell, tiles.size())] : Tile::square;
    if (is_block(tile)) {
      ++now.hits;
    } else if (is_wormhole(tile)) {
      ball.position = board.grid().position_of(twin_sums_[wormhole_index(tile)] - cell);
    } else {
      orbit_.push_back({cell, ball.heading, tile == Tile::black_hole, now});
      if (tile == Tile::empty) continue;
    }
    ball.heading = heading_after(tile, ball.heading);
  } while (ball != start);
  return now;
}

// A game ends at the next visit to its own cell or to a black hole, whichever comes first. Going
// backwards finds both; the first pass stands for the lap after this one.
void AllGames::read_off_games(Time lap, std::span<Outcome> outcomes) {
  Time next_black_hole{.steps = std::numeric_limits<int>::max()};
  const auto next_time = [&](const Visit& visit) -> Time& {
    return visit.is_black_hole ? next_black_hole : next_visit_[visit.cell];
  };
  for (auto visit = orbit_.rbegin(); visit != orbit_.rend(); ++visit) {
    next_time(*visit) = {visit->time.steps + lap.steps, visit->time.hits + lap.hits};
  }
  for (auto visit = orbit_.rbegin(); visit != orbit_.rend(); ++visit) {
    if (!visit->is_black_hole) {
      const bool falls = next_black_hole.steps < next_visit_[visit->cell].steps;
      const Time end = falls ? next_black_hole : next_visit_[visit->cell];
      outcomes[checked(visit->cell * 4 + index_of(visit->heading), outcomes.size())] = {
          .score = end.hits - visit->time.hits,
          .steps = end.steps - visit->time.steps,
          .ending = falls ? Ending::in_black_hole : Ending::at_start};
    }
    next_time(*visit) = visit->time;
  }
}

}  // namespace pincheck::engine

#include "engine/solver.hpp"

#include <algorithm>

#include "engine/all_games.hpp"
#include "engine/best_game.hpp"
#include "engine/few_games.hpp"

namespace pincheck::engine {

Best Solver::best(const Board& board) {
  if (const std::optional<Best> best = best_of_few_games(board)) return *best;
  return find_best_game(board, no_visits(board), map_);
}

void Solver::play_all(const Board& board, Outcomes& outcomes) {
  play_all_games(board, no_visits(board), outcomes);
}

std::span<Time> Solver::no_visits(const Board& board) {
  last_visits_.resize(board.cell_count());
  std::ranges::fill(last_visits_.all(), Time{});
  return last_visits_.all();
}

}  // namespace pincheck::engine

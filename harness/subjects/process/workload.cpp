#include "harness/subjects/process/workload.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "engine/solver.hpp"

namespace pincheck {
namespace {

// In steps.
constexpr double cost_of_a_case = 300;
constexpr double cost_of_a_cell = 15;
constexpr double cost_of_a_start = 4;

// They are the games that end differently once every wormhole is a black hole.
int games_through_wormholes(const Board& board, const Outcomes& outcomes, engine::Solver& solver) {
  if (std::ranges::none_of(board.tiles(), is_wormhole)) return 0;
  // Playing a huge board twice would take long, and counting too many only makes for patience.
  if (board.size() > judge_max_size) return static_cast<int>(outcomes.entries().size());
  Grid grid = board.grid();
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (is_wormhole(board.tiles()[cell])) grid[grid.position_of(cell)] = Tile::black_hole;
  }
  thread_local Outcomes swallowed;
  solver.play_all(Board(std::move(grid)), swallowed);
  int games = 0;
  for (std::size_t slot = 0; slot < outcomes.entries().size(); ++slot)
    games += outcomes.entries()[slot] == swallowed.entries()[slot] ? 0 : 1;
  return games;
}

}  // namespace

Workload workload_of(std::span<const Board> cases, const Traits& subject) {
  thread_local engine::Solver solver;
  thread_local Outcomes outcomes;
  Workload total;
  for (const Board& board : cases) {
    const double cells = board.cell_count();
    const double starts = all_headings.size() * board.count(Tile::empty);
    double& steps = board.size() <= max_small_workload_size ? total.small : total.large;
    steps += cost_of_a_case + cost_of_a_cell * cells + cost_of_a_start * starts;
    if (board.size() > max_small_workload_size)
      total.largest_size = std::max(total.largest_size, board.size());
    total[Expense::cases] += 1;
    total[Expense::cells] += cells;
    total[Expense::cells_per_game] += cells * starts;
    if (subject.is_table_engine) continue;

    solver.play_all(board, outcomes);
    for (const Outcome& game : outcomes.entries()) {
      steps += game.steps;
      total[Expense::hits] += game.score;
      total[Expense::steps_per_step] += static_cast<double>(game.steps) * game.steps;
    }
    total[Expense::cells_per_wormhole_game] +=
        cells * games_through_wormholes(board, outcomes, solver);
  }
  return total;
}

}  // namespace pincheck

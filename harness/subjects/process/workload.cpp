#include "harness/subjects/process/workload.hpp"

#include <algorithm>
#include <mutex>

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

Workload workload_of(const Board& board, bool plays_games) {
  thread_local engine::Solver solver;
  thread_local Outcomes outcomes;
  const double cells = board.cell_count();
  const double starts = all_headings.size() * board.count(Tile::empty);
  const bool is_small = board.size() <= max_small_workload_size;
  Workload workload{.largest_size = is_small ? 0 : board.size()};
  double& steps = is_small ? workload.small : workload.large;
  steps = cost_of_a_case + cost_of_a_cell * cells + cost_of_a_start * starts;
  workload[Expense::cases] = 1;
  workload[Expense::cells] = cells;
  workload[Expense::cells_per_game] = cells * starts;
  if (!plays_games) return workload;

  solver.play_all(board, outcomes);
  for (const Outcome& game : outcomes.entries()) {
    steps += game.steps;
    workload[Expense::hits] += game.score;
    workload[Expense::steps_per_step] += static_cast<double>(game.steps) * game.steps;
  }
  workload[Expense::cells_per_wormhole_game] =
      cells * games_through_wormholes(board, outcomes, solver);
  return workload;
}

// A board is estimated when its turn is planned, when it is batched and when it is run. No thread
// ever waits for another here, since a fork would wait for ever.
Workload remembered_workload_of(const Board& board) {
  struct Slot {
    std::mutex mutex;
    std::size_t key = 0;
    Workload workload;
  };
  constexpr std::size_t slot_count = 1 << 15;
  static std::array<Slot, slot_count> slots;
  const std::size_t key = std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(board.tiles().data()), board.tiles().size()});
  Slot& slot = slots[key % slot_count];
  const std::unique_lock lock(slot.mutex, std::try_to_lock);
  if (!lock) return workload_of(board, true);
  if (std::exchange(slot.key, key) != key) slot.workload = workload_of(board, true);
  return slot.workload;
}

}  // namespace

Workload workload_of(std::span<const Board> cases, const Traits& subject) {
  Workload total;
  for (const Board& board : cases) {
    const Workload one =
        subject.is_table_engine ? workload_of(board, false) : remembered_workload_of(board);
    total.small += one.small;
    total.large += one.large;
    total.largest_size = std::max(total.largest_size, one.largest_size);
    for (std::size_t expense = 0; expense < expense_count; ++expense)
      total.expenses[expense] += one.expenses[expense];
  }
  return total;
}

}  // namespace pincheck

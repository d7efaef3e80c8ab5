#include "harness/minimize/large_boards.hpp"

#include <algorithm>

namespace pincheck {
namespace {

// The plain passes can afford a board of this size, or with so few pieces.
constexpr int max_cheap_size = 24;
constexpr int few_pieces = 50;

// Of the budget: how much a pass may spend in vain before the next has its turn.
constexpr double share_for_a_turn = 0.015;
constexpr double share_for_exploring = 0.3;

const Board& largest_board(const Shrinker& shrinker) {
  return *std::ranges::max_element(shrinker.best().input, {}, &Board::size);
}

bool is_large(const Shrinker& shrinker) { return largest_board(shrinker).size() > max_cheap_size; }

bool is_crowded(const Shrinker& shrinker) {
  return is_large(shrinker) && largest_board(shrinker).piece_count() > few_pieces;
}

// Until none of them helps.
void take_turns(Shrinker& shrinker, const std::vector<ShrinkPass>& passes, ShrinkOrder order,
                Seconds turn) {
  shrinker.use_order(order);
  for (std::size_t next = 0, in_vain = 0; in_vain < passes.size() && is_large(shrinker); ++next)
    in_vain = shrinker.run(passes[next % passes.size()], turn) ? 1 : in_vain + 1;
  shrinker.use_order(is_simpler);
}

}  // namespace

void shrink_a_large_board(Shrinker& shrinker, Seconds work) {
  using namespace passes;
  const Seconds turn = share_for_a_turn * work;
  const Seconds long_turn = share_for_exploring * work;
  if (is_crowded(shrinker)) {
    take_turns(shrinker, {drop_cases, crop, rebuild_the_game, move_the_game, shorten_the_game},
               is_more_walled_in, turn);
  }
  take_turns(shrinker, {keep_what_the_game_touches}, is_simpler, turn);
  // More than the best game matters.
  if (is_crowded(shrinker)) {
    const std::vector walling{wall_off_cells, move_the_game, remove_lines, edit_all_cases};
    take_turns(shrinker, walling, is_more_walled_in, turn);
    take_turns(shrinker, {explore_smaller_boards}, is_more_walled_in, long_turn);
    take_turns(shrinker, walling, is_more_walled_in, turn);
    take_turns(shrinker, {keep_what_the_game_touches, clear_walls}, is_simpler, turn);
  }
  // Where open cells hide this failure, they may not hide another game's.
  if (is_crowded(shrinker)) take_turns(shrinker, {explore_smaller_boards}, is_simpler, long_turn);
  take_turns(
      shrinker,
      {keep_what_the_game_touches, clear_walls, clear_regions, cut_the_path_short, clear_pieces},
      is_simpler, turn);
}

}  // namespace pincheck

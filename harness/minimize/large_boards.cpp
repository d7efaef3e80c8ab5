#include "harness/minimize/large_boards.hpp"

#include <algorithm>

#include "board/legality.hpp"

namespace pincheck {
namespace {

// The plain passes can afford a board of this size, or with so few pieces.
constexpr int max_cheap_size = 24;
constexpr int few_pieces = 50;
// By all the plain passes together.
constexpr int tries_for_a_piece = 10;

// Of the budget: how much a pass may spend in vain before the next has its turn.
constexpr double share_for_a_turn = 0.015;
constexpr double share_for_exploring = 0.3;

// What one regular board may cost at first. If many pieces are left, dearer ones get these shares
// of the budget: each, and in all.
constexpr Seconds work_for_a_cheap_board{0.1};
constexpr double share_for_a_dear_board = 0.05;
constexpr double share_for_dear_boards = 0.4;

// Of the budget, for the turns of all passes together.
constexpr double share_for_turns = 0.6;

const Board& largest_of(const Input& input) {
  return *std::ranges::max_element(input, {}, &Board::size);
}

bool has_many_pieces(const Input& input) { return largest_of(input).piece_count() > few_pieces; }

void build_a_board(Shrinker& shrinker, Seconds for_each, Seconds in_all) {
  const auto size = [&] { return shrinker.best().input[0].size(); };
  if (!shrinker.may_build() || shrinker.best().input.size() > 1 || size() > judge_max_size) return;
  // Whether a wrong game decides the answer often depends on the order of the starts.
  const bool is_wrong = shrinker.best().failure.kind == FailureKind::wrong_answer;
  const std::span symmetries =
      std::span(all_symmetries).first(is_wrong ? all_symmetries.size() : 1);
  const Timer work = shrinker.work_timer(in_all);
  const Probe probe = [&](const Input& input) {
    return work.expired() ? Tried::unknown
                          : shrinker.probe(input, 2 * shrinker.startup() + for_each);
  };
  for (const Shape& shape : regular_shapes()) {
    if (size() <= judge_min_size || work.expired()) return;
    const std::uint64_t before = fingerprint(shrinker.best().input);
    find_least_board(shape, symmetries, shrinker.min_size(), size(), probe);
    if (work.expired() && fingerprint(shrinker.best().input) != before)
      shrinker.forget_that_it_is_built();
  }
}

// It ends with the work at the latest, so that a board which it has not bettered keeps its claim.
void build_a_dear_board(Shrinker& shrinker, Seconds work) {
  if (has_many_pieces(shrinker.best().input))
    build_a_board(shrinker, share_for_a_dear_board * work,
                  std::min(share_for_dear_boards * work, shrinker.work_left()));
}

// Whether the best is a regular board, of many pieces or of none, and nothing is worth giving that
// up for.
bool stays_as_built(Shrinker& shrinker, Seconds turn) {
  using namespace passes;
  const Input& best = shrinker.best().input;
  if (!shrinker.is_best_built() || (best[0].piece_count() > 0 && !has_many_pieces(best)))
    return false;
  if (shrinker.is_change_dear()) return true;
  std::vector tries{rebuild_the_game, keep_what_the_game_touches, clear_regions};
  if (shrinker.goes_anywhere()) tries.push_back(explore_smaller_boards);
  try {
    shrinker.take_turns(tries, is_far_simpler, turn, [&] { return !shrinker.is_best_built(); });
  } catch (const Shrinker::OutOfTime&) {
    // The bisection is finished, and its claim does not rest on these tries.
  }
  return shrinker.is_best_built();
}

}  // namespace

bool is_large(const Input& input) { return largest_of(input).size() > max_cheap_size; }

bool is_crowded(const Shrinker& shrinker) {
  const Input& best = shrinker.best().input;
  return has_many_pieces(best) &&
         (is_large(best) ||
          !shrinker.can_afford(tries_for_a_piece * largest_of(best).piece_count()));
}

void build_a_cheap_board(Shrinker& shrinker) {
  if (is_large(shrinker.best().input) || has_many_pieces(shrinker.best().input))
    build_a_board(shrinker, work_for_a_cheap_board, forever);
}

void shrink_a_large_board(Shrinker& shrinker, Seconds work) {
  using namespace passes;
  const Seconds turn = share_for_a_turn * work;
  const Seconds long_turn = share_for_exploring * work;
  const Timer all_turns = shrinker.work_timer(share_for_turns * work);
  const auto take_turns = [&](const std::vector<ShrinkPass>& passes, ShrinkOrder order,
                              Seconds patience) {
    shrinker.take_turns(passes, order, std::min(patience, all_turns.left()),
                        [&] { return !is_large(shrinker.best().input) || all_turns.expired(); });
  };

  // Most failures need no large board, and one of these shows that at once.
  take_turns({drop_cases, crop_small}, is_far_simpler, turn);
  if (shrinker.goes_anywhere()) take_turns({explore_small_boards}, is_far_simpler, turn);
  take_turns({remove_empty_lines, move_the_game, keep_what_the_game_touches}, is_far_simpler, turn);
  take_turns({crop}, is_simpler, turn);
  build_a_cheap_board(shrinker);
  if (shrinker.is_best_built()) build_a_dear_board(shrinker, work);
  if (stays_as_built(shrinker, turn)) return;
  if (is_crowded(shrinker)) {
    take_turns({drop_cases, crop, rebuild_the_game, move_the_game, shorten_the_game},
               is_more_walled_in, turn);
  }
  take_turns({keep_what_the_game_touches}, is_simpler, turn);
  build_a_dear_board(shrinker, work);
  if (stays_as_built(shrinker, turn)) return;
  // More than the best game matters.
  if (is_crowded(shrinker)) {
    const std::vector walling{wall_off_cells, move_the_game, remove_lines, edit_all_cases};
    take_turns(walling, is_more_walled_in, turn);
    take_turns({explore_smaller_boards}, is_more_walled_in, long_turn);
    take_turns(walling, is_more_walled_in, turn);
    shrinker.take_turns(std::array{keep_what_the_game_touches, clear_walls}, is_simpler, turn);
  }
  // Where open cells hide this failure, they may not hide another game's.
  if (is_crowded(shrinker)) take_turns({explore_smaller_boards}, is_simpler, long_turn);
  take_turns({keep_what_the_game_touches, clear_walls, edit_all_cases, clear_regions,
              cut_the_path_short, clear_pieces},
             is_simpler, turn);
}

}  // namespace pincheck

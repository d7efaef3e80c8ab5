// The order of the passes, and those that work on the list of cases.
#include "harness/search/minimizer/passes.hpp"

#include <algorithm>
#include <array>

#include "harness/generators/edits.hpp"
#include "harness/search/oracle.hpp"

namespace pincheck {
namespace {

using BoardPass = void (*)(const Focus&, const OfferGrid&);

Input without_cases(Input input, std::size_t first, std::size_t count) {
  input.erase(input.begin() + first, input.begin() + std::min(first + count, input.size()));
  return input;
}

void drop_cases(const FailingInput& current, int, const OfferInput& offer) {
  const Input& input = current.input;
  if (input.size() == 1) return;
  if (const std::optional<std::size_t> failing = current.failure.case_index) {
    if (offer({input[*failing]})) return;
    if (offer(without_cases(input, *failing + 1, input.size()))) return;
  }
  for (std::size_t count = input.size() / 2; count > 0; count /= 2) {
    for (std::size_t first = 0; first < input.size(); first += count) {
      if (offer(without_cases(input, first, count))) return;
    }
  }
}

// What one case leaves for the next is tied to its place, so the cases must change in step.
void edit_all_cases(const FailingInput& current, int min_size, const OfferInput& offer) {
  const Input& input = current.input;
  if (input.size() == 1) return;
  const auto offer_each_edited = [&](const auto& edit) {
    Input edited;
    for (const Board& board : input) edited.push_back(without_lone_wormholes(edit(board.grid())));
    return offer(std::move(edited));
  };
  const int size = std::ranges::min(input, {}, &Board::size).size();
  for (int width = size - min_size; width > 0; width /= 2) {
    const int stride = std::max(width, size / 12);
    for (int row = 0; row + width <= size; row += stride) {
      for (int column = 0; column + width <= size; column += stride) {
        const auto remove = [&](const Grid& grid) {
          return with_cross_removed(grid, {row, column}, width);
        };
        if (offer_each_edited(remove)) return;
      }
    }
  }
  for (const Symmetry symmetry : all_symmetries) {
    if (offer_each_edited(symmetry)) return;
  }
  for (int index = 1; index < wormhole_numbers; ++index) {
    const auto renumber = [&](const Grid& grid) {
      return with_tiles_swapped(grid, wormhole(0), wormhole(index));
    };
    if (offer_each_edited(renumber)) return;
  }
}

// Applies a pass over one board to each case in turn.
template <BoardPass pass>
void each_case(const FailingInput& current, int min_size, const OfferInput& offer) {
  const Input& input = current.input;
  const Failure& failure = current.failure;
  bool is_outdated = false;
  for (std::size_t index = 0; index < input.size() && !is_outdated; ++index) {
    const Board& board = input[index];
    const std::optional<Start> game = failure.start ? failure.start : failure.best_start;
    const bool knows_game =
        failure.case_index == index && game && board[game->position] == Tile::empty;
    pass({board, knows_game ? game : reference_games(board, effort::quick).best.start, min_size},
         [&](Grid grid) {
           Input candidate = input;
           candidate[index] = without_lone_wormholes(std::move(grid));
           return is_outdated = offer(std::move(candidate));
         });
  }
}

}  // namespace

std::span<const ShrinkPass> plain_passes() {
  using namespace board_passes;
  static const std::array<ShrinkPass, 15> passes{{
      {"drop cases", drop_cases},
      {"crop", each_case<crop>},
      {"rebuild the game", each_case<rebuild_the_game>},
      {"move the game", each_case<move_the_game>},
      {"shorten the game", each_case<shorten_the_game>},
      {"keep what the game touches", each_case<keep_what_the_game_touches>},
      {"remove empty lines", each_case<remove_empty_lines>},
      {"edit all cases", edit_all_cases},
      {"remove lines", each_case<remove_lines>},
      {"clear regions", each_case<clear_regions>},
      {"cut the path short", each_case<cut_the_path_short>},
      {"clear pieces", each_case<clear_pieces>},
      {"replace pieces", each_case<replace_pieces>},
      {"rearrange", each_case<rearrange>},
      {"move pieces", each_case<move_pieces>},
  }};
  return passes;
}

std::span<const ShrinkPass> game_passes() { return plain_passes().first(5); }

std::span<const ShrinkPass> walling_passes() {
  using namespace board_passes;
  static const std::array<ShrinkPass, 4> passes{{
      {"wall off cells", each_case<wall_off_cells>},
      {"move the game", each_case<move_the_game>},
      {"remove lines", each_case<remove_lines>},
      {"edit all cases", edit_all_cases},
  }};
  return passes;
}

std::span<const ShrinkPass> clearing_passes() {
  using namespace board_passes;
  static const std::array<ShrinkPass, 5> passes{{
      {"keep what the game touches", each_case<keep_what_the_game_touches>},
      {"clear walls", each_case<clear_walls>},
      {"clear regions", each_case<clear_regions>},
      {"cut the path short", each_case<cut_the_path_short>},
      {"clear pieces", each_case<clear_pieces>},
  }};
  return passes;
}

std::span<const ShrinkPass> compound_passes() {
  using namespace board_passes;
  constexpr std::uint64_t a_few_rounds = 1'000;
  constexpr std::uint64_t every_arrangement = 14'000;
  static const std::array<ShrinkPass, 4> passes{{
      {"explore smaller boards", each_case<explore_smaller_boards>, a_few_rounds},
      {"start afresh", each_case<start_afresh>, a_few_rounds},
      {"clear and adjust", each_case<clear_and_adjust>, a_few_rounds},
      {"arrange three pieces", each_case<arrange_three_pieces>, every_arrangement},
  }};
  return passes;
}

}  // namespace pincheck

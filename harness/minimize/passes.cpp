// The order of the passes, and those that work on the list of cases.
#include "harness/minimize/passes.hpp"

#include <algorithm>
#include <array>

#include "harness/generators/edits.hpp"
#include "harness/search/oracle.hpp"

namespace pincheck {
namespace {

// Of the pieces that all cases share, no smaller part is cleared at once.
constexpr std::size_t finest_part = 64;

using BoardPass = void (*)(const Focus&, const OfferGrid&);

Input without_cases(Input input, std::size_t first, std::size_t count) {
  input.erase(input.begin() + first, input.begin() + std::min(first + count, input.size()));
  return input;
}

// Where the number of calls matters, cases cannot go. They may still give way to empty boards.
bool offer_emptied(const Input& input, std::size_t first, std::size_t count, int min_size,
                   const OfferInput& offer) {
  // An empty board that is any larger costs more than it could save.
  constexpr int max_size = 24;
  const std::span part = std::span(input).subspan(first, count);
  const int smallest = std::ranges::min(part, {}, &Board::size).size();
  for (const int size : {min_size, std::min(smallest, max_size)}) {
    const Board empty{Grid(size)};
    if (std::ranges::count(part, empty) == std::ssize(part)) continue;
    Input emptied = input;
    std::fill_n(emptied.begin() + first, count, empty);
    if (offer(std::move(emptied))) return true;
  }
  return false;
}

void offer_fewer_cases(const FailingInput& current, int min_size, const OfferInput& offer) {
  const Input& input = current.input;
  if (input.size() == 1) return;
  if (const std::optional<std::size_t> failing = current.failure.case_index) {
    if (offer({input[*failing]})) return;
    if (offer(without_cases(input, *failing + 1, input.size()))) return;
  }
  for (std::size_t count = input.size() / 2; count > 0; count /= 2) {
    for (std::size_t first = 0; first < input.size(); first += count) {
      const auto begin = input.begin() + first;
      const std::size_t length = std::min(count, input.size() - first);
      // Dropping it would give the same as dropping the stretch before it did.
      const bool repeats = first > 0 && std::equal(begin, begin + length, begin - length);
      if (!repeats && offer(without_cases(input, first, length))) return;
      if (input.size() > 2 && offer_emptied(input, first, length, min_size, offer)) return;
    }
  }
}

// What one case leaves for the next is tied to its place, so the cases must change in step.
void offer_all_cases_edited(const FailingInput& current, int min_size, const OfferInput& offer) {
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
  std::vector<Position> shared = piece_positions(window(input[0].grid(), {}, size));
  std::erase_if(shared, [&](Position cell) {
    return std::ranges::any_of(input,
                               [&](const Board& board) { return board[cell] != input[0][cell]; });
  });
  for (std::size_t count = shared.size(); count > shared.size() / finest_part; count /= 2) {
    for (std::size_t first = 0; first < shared.size(); first += count) {
      const auto clear = [&](Grid grid) {
        for (const Position cell :
             std::span(shared).subspan(first, std::min(count, shared.size() - first)))
          grid[cell] = Tile::empty;
        return grid;
      };
      if (offer_each_edited(clear)) return;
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
    if (board.size() == min_size && board.piece_count() == 0) continue;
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

// In small boards.
constexpr std::uint64_t a_few_rounds = 1'000;
constexpr std::uint64_t every_arrangement = 14'000;

}  // namespace

namespace passes {

const ShrinkPass drop_cases{"drop cases", offer_fewer_cases};
const ShrinkPass edit_all_cases{"edit all cases", offer_all_cases_edited};
const ShrinkPass crop{"crop", each_case<board_passes::crop>};
const ShrinkPass rebuild_the_game{"rebuild the game", each_case<board_passes::rebuild_the_game>};
const ShrinkPass move_the_game{"move the game", each_case<board_passes::move_the_game>};
const ShrinkPass shorten_the_game{"shorten the game", each_case<board_passes::shorten_the_game>};
const ShrinkPass keep_what_the_game_touches{"keep what the game touches",
                                            each_case<board_passes::keep_what_the_game_touches>};
const ShrinkPass remove_empty_lines{"remove empty lines",
                                    each_case<board_passes::remove_empty_lines>};
const ShrinkPass crop_small{"crop", each_case<board_passes::crop_small>};
const ShrinkPass remove_lines{"remove lines", each_case<board_passes::remove_lines>};
const ShrinkPass wall_off_cells{"wall off cells", each_case<board_passes::wall_off_cells>};
const ShrinkPass clear_walls{"clear walls", each_case<board_passes::clear_walls>};
const ShrinkPass clear_regions{"clear regions", each_case<board_passes::clear_regions>};
const ShrinkPass cut_the_path_short{"cut the path short",
                                    each_case<board_passes::cut_the_path_short>};
const ShrinkPass clear_pieces{"clear pieces", each_case<board_passes::clear_pieces>};
const ShrinkPass explore_small_boards{"explore small boards",
                                      each_case<board_passes::explore_small_boards>};
const ShrinkPass explore_smaller_boards{
    "explore smaller boards", each_case<board_passes::explore_smaller_boards>, a_few_rounds};

}  // namespace passes

std::span<const ShrinkPass> plain_passes() {
  static const std::array<ShrinkPass, 15> plain{{
      passes::drop_cases,
      passes::crop,
      passes::rebuild_the_game,
      passes::move_the_game,
      passes::shorten_the_game,
      passes::keep_what_the_game_touches,
      passes::remove_empty_lines,
      passes::edit_all_cases,
      passes::remove_lines,
      passes::clear_regions,
      passes::cut_the_path_short,
      passes::clear_pieces,
      {"replace pieces", each_case<board_passes::replace_pieces>},
      {"rearrange", each_case<board_passes::rearrange>},
      {"move pieces", each_case<board_passes::move_pieces>},
  }};
  return plain;
}

std::span<const ShrinkPass> removing_passes() {
  static const std::array<ShrinkPass, 10> removing{{
      passes::drop_cases,
      passes::crop,
      passes::move_the_game,
      passes::shorten_the_game,
      passes::keep_what_the_game_touches,
      passes::remove_empty_lines,
      passes::remove_lines,
      passes::clear_regions,
      passes::cut_the_path_short,
      passes::clear_pieces,
  }};
  return removing;
}

std::span<const ShrinkPass> compound_passes() {
  static const std::array<ShrinkPass, 4> compound{{
      passes::explore_smaller_boards,
      {"start afresh", each_case<board_passes::start_afresh>, a_few_rounds},
      {"clear and adjust", each_case<board_passes::clear_and_adjust>, a_few_rounds},
      {"arrange three pieces", each_case<board_passes::arrange_three_pieces>, every_arrangement},
  }};
  return compound;
}

}  // namespace pincheck

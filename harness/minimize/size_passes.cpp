// Passes that make N smaller.
#include <algorithm>
#include <map>

#include "board/legality.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/explorer.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/minimize/passes.hpp"

namespace pincheck::board_passes {
namespace {

// Up to four evenly spread offsets from 0 to `last`.
std::vector<int> offsets_up_to(int last) {
  std::vector<int> offsets{0, last, last / 3, 2 * last / 3};
  offsets.resize(std::min<std::size_t>(offsets.size(), last + 1));
  return offsets;
}

// Which lines to keep: those in use, and then as many of the others as make up the size.
std::vector<int> lines_to_keep(const std::vector<bool>& in_use, int size, bool pads_first) {
  std::vector<int> kept;
  auto spare = size - std::ranges::count(in_use, true);
  auto idle_left = std::ranges::count(in_use, false);
  for (int line = 0; line < std::ssize(in_use); ++line) {
    const bool is_padding = !in_use[line] && spare > 0 && (pads_first || idle_left-- <= spare);
    if (is_padding) --spare;
    if (in_use[line] || is_padding) kept.push_back(line);
  }
  return kept;
}

void crop_up_to(int max_size, const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  for (int size = focus.min_size; size < grid.size() && size <= max_size;
       size += std::max(1, size / 2)) {
    const int last = grid.size() - size;
    if (focus.game) {
      const auto around = [&](int line) { return std::clamp(line - size / 2, 0, last); };
      const Position start = focus.game->position;
      if (offer(window(grid, {around(start.row), around(start.column)}, size))) return;
    }
    for (const int row : offsets_up_to(last)) {
      for (const int column : offsets_up_to(last)) {
        if (offer(window(grid, {row, column}, size))) return;
      }
    }
  }
}

bool explore(int size, const OfferGrid& offer) {
  constexpr int boards_of_a_size = 250;
  constexpr double max_cost = 300'000;
  // The pass is run again and again, and searching is dearer than looking up what it rejected.
  thread_local std::map<int, Input> explored;
  Input& boards = explored[size];
  if (boards.empty()) {
    Explorer explorer({size, size}, Random(0));
    while (boards.size() < boards_of_a_size) boards.push_back(explorer.next_new(max_cost).board);
  }
  return std::ranges::any_of(boards, [&](const Board& each) { return offer(each.grid()); });
}

}  // namespace

void crop(const Focus& focus, const OfferGrid& offer) { crop_up_to(max_board_size, focus, offer); }

void crop_small(const Focus& focus, const OfferGrid& offer) {
  constexpr int next_to_free = 10;
  crop_up_to(next_to_free, focus, offer);
}

// An empty row or column changes no game that does not start on it.
void remove_empty_lines(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  std::vector<Position> needed = piece_positions(grid);
  if (focus.game) needed.push_back(focus.game->position);
  std::vector<bool> row_in_use(grid.size());
  std::vector<bool> column_in_use(grid.size());
  for (const Position position : needed)
    row_in_use[position.row] = column_in_use[position.column] = true;

  const int tightest =
      std::max<int>({focus.min_size, static_cast<int>(std::ranges::count(row_in_use, true)),
                     static_cast<int>(std::ranges::count(column_in_use, true))});
  for (int removed = grid.size() - tightest; removed > 0; removed /= 2) {
    for (const bool pads_first : {true, false}) {
      Grid squeezed(grid.size() - removed);
      const std::vector<int> rows = lines_to_keep(row_in_use, squeezed.size(), pads_first);
      const std::vector<int> columns = lines_to_keep(column_in_use, squeezed.size(), pads_first);
      for (int cell = 0; cell < squeezed.cell_count(); ++cell) {
        const Position to = squeezed.position_of(cell);
        squeezed[to] = grid[{rows[to.row], columns[to.column]}];
      }
      if (offer(std::move(squeezed))) return;
    }
  }
}

void remove_lines(const Focus& focus, const OfferGrid& offer) {
  const int size = focus.board.size();
  // Even widths too, since a route that winds back and forth loses its rows in twos and fours.
  std::vector<int> widths;
  for (int width = size - focus.min_size; width > 4; width /= 2) widths.push_back(width);
  widths.insert(widths.end(), {4, 2, 1});
  for (const int width : widths) {
    if (size - width < focus.min_size) continue;
    // Between few pieces, most places on a large board are as good as each other.
    const int places =
        std::min(size - width, size <= 16 ? size : std::clamp(focus.board.piece_count() / 4, 1, 6));
    for (int row = 0; row <= places; ++row) {
      for (int column = 0; column <= places; ++column) {
        const Position crossing{row * (size - width) / places, column * (size - width) / places};
        if (offer(with_cross_removed(focus.board.grid(), crossing, width))) return;
      }
    }
  }
}

// The search that finds a rare game on a large board often finds its like on a small one.
void explore_smaller_boards(const Focus& focus, const OfferGrid& offer) {
  // Beyond this size, only a failure that still has many pieces is worth the price.
  constexpr int max_cheap_size = 34;
  constexpr int many_pieces = 300;
  const Board& board = focus.board;
  const bool is_crowded = board.piece_count() > many_pieces;
  for (const int size : {6, 8, 12, 17, 24, max_cheap_size, 48, 68, judge_max_size}) {
    if (size > max_cheap_size ? !is_crowded || size > board.size() : size >= board.size()) return;
    if (explore(size, offer)) return;
  }
}

void explore_small_boards(const Focus& /*focus*/, const OfferGrid& offer) {
  if (!explore(6, offer)) explore(8, offer);
}

// No edit turns a long game into a shorter board with an equally long one, but a generator can.
void start_afresh(const Focus& focus, const OfferGrid& offer) {
  const int size = focus.board.size();
  for (int smaller = focus.min_size; smaller <= size;
       smaller += std::clamp((size - smaller) / 2, 1, 1 + smaller / 4)) {
    const int rounds = smaller == size && smaller > 8 ? 0
                       : smaller <= 6                 ? 100
                       : smaller <= 16                ? 8
                                                      : 1;
    Random random(smaller);
    for (int round = 0; round < rounds; ++round) {
      for (const auto shape : {shapes::path, shapes::hemmed, shapes::zigzag, shapes::uniform}) {
        if (offer(shape(random, smaller).grid())) return;
      }
      // Above this size one serpentine costs a plain solution as much as all the rest.
      constexpr int max_serpentine_size = 24;
      if (smaller <= max_serpentine_size && offer(shapes::serpentine(random, smaller).grid()))
        return;
    }
  }
}

}  // namespace pincheck::board_passes

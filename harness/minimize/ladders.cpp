#include "harness/minimize/ladders.hpp"

#include <algorithm>
#include <numeric>

#include "harness/generators/games/walk.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck {
namespace {

// The last of the cells become that tile, but for the first few.
Ladder filling(const Board& board, std::vector<Position> cells, std::size_t kept, Tile tile) {
  cells.erase(cells.begin(), cells.begin() + std::min(kept, cells.size()));
  return {static_cast<int>(cells.size()), [=](int rung) {
            Grid grid = board.grid();
            for (const Position cell : std::span(cells).subspan(rung)) grid[cell] = tile;
            return Input{without_lone_wormholes(std::move(grid))};
          }};
}

// All the lines, in the order in which they are given up.
std::vector<int> lines_by_need(const Board& board, int Position::*axis) {
  std::vector<bool> has_a_piece(board.size());
  for (const Position piece : piece_positions(board.grid())) has_a_piece[piece.*axis] = true;
  std::vector<int> lines(board.size());
  std::iota(lines.begin(), lines.end(), 0);
  std::ranges::stable_sort(lines, {}, [&](int line) {
    return std::pair(static_cast<bool>(has_a_piece[line]), std::abs(line - board.size() / 2));
  });
  return lines;
}

std::vector<int> last_in_order(const std::vector<int>& lines, int count) {
  std::vector<int> kept(lines.end() - count, lines.end());
  std::ranges::sort(kept);
  return kept;
}

// A route leads from near a corner to its square.
Start start_of_route(const Board& board) {
  Start longest;
  int most_turns = -1;
  for (const Position cell : positions_of(board.grid(), Tile::empty)) {
    const auto is_near_edge = [&](int line) { return line <= 1 || line >= board.size() - 2; };
    if (!is_near_edge(cell.row) || !is_near_edge(cell.column)) continue;
    for (const Heading heading : all_headings) {
      const Walk walk = walk_of({board, {cell, heading}});
      if (walk.finish == Finish::square && walk.turns > most_turns)
        std::tie(longest, most_turns) = std::pair(Start{cell, heading}, walk.turns);
    }
  }
  return longest;
}

}  // namespace

int lowest_failing_rung(const Ladder& ladder, const Probe& probe) {
  int below = -1;
  int failing = ladder.top;
  while (failing - below > 1) {
    const int middle = std::midpoint(below, failing);
    (probe(ladder.at(middle)) == Tried::fails ? failing : below) = middle;
  }
  return failing;
}

Ladder of_cases(const Input& input) {
  return {static_cast<int>(input.size()) - 1,
          [=](int rung) { return Input(input.end() - 1 - rung, input.end()); }};
}

Ladder of_sizes(const Board& board, int min_size) {
  const std::vector<int> all_rows = lines_by_need(board, &Position::row);
  const std::vector<int> all_columns = lines_by_need(board, &Position::column);
  return {std::max(0, board.size() - min_size), [=](int rung) {
            Grid grid(std::min(board.size(), min_size + rung));
            const std::vector<int> rows = last_in_order(all_rows, grid.size());
            const std::vector<int> columns = last_in_order(all_columns, grid.size());
            for (int cell = 0; cell < grid.cell_count(); ++cell) {
              const Position to = grid.position_of(cell);
              grid[to] = board[{rows[to.row], columns[to.column]}];
            }
            return Input{without_lone_wormholes(std::move(grid))};
          }};
}

Ladder of_lengths(const Board& board, Start game) {
  const Walk walk = walk_of({board, game});
  // A piece on a cell that the ball has crossed before would finish the game back then.
  std::vector<Position> cells;
  std::vector<bool> is_crossed(board.cell_count());
  is_crossed[board.grid().cell_of(game.position)] = true;
  for (const Visit& visit : walk.visits) {
    if (!board.contains(visit.cell) || is_crossed[board.grid().cell_of(visit.cell)]) continue;
    is_crossed[board.grid().cell_of(visit.cell)] = true;
    if (!visit.is_exit) cells.push_back(visit.cell);
  }
  const Tile finish = walk.finish == Finish::black_hole ? Tile::black_hole : Tile::square;
  if (!cells.empty() && board[cells.back()] == finish) cells.pop_back();
  const Position end = walk.visits.back().cell;
  const int top = static_cast<int>(cells.size());
  return {top, [=](int rung) {
            if (rung == top) return Input{board};
            Grid grid = board.grid();
            for (const Position cell : std::span(cells).subspan(rung)) grid[cell] = Tile::empty;
            if (board.contains(end) && board[end] == finish) grid[end] = Tile::empty;
            grid[cells[rung]] = finish;
            return Input{without_lone_wormholes(std::move(grid))};
          }};
}

Ladder of_pieces(const Board& board) {
  return filling(board, piece_positions(board.grid()), 0, Tile::empty);
}

Ladder of_empty_cells(const Board& board) {
  return filling(board, positions_of(board.grid(), Tile::empty), 1, Tile::square);
}

Ladder Shape::thinning(const Board& board) const {
  if (board.piece_count() == 0) return of_empty_cells(board);
  return is_route ? of_lengths(board, start_of_route(board)) : of_pieces(board);
}

std::span<const Shape> regular_shapes() {
  static constexpr std::array<Shape, 6> all{{{shapes::most_squares},
                                             {shapes::most_starts},
                                             {shapes::most_tracks},
                                             {shapes::most_runs},
                                             {shapes::most_points, true},
                                             {shapes::most_steps, true}}};
  return all;
}

void find_least_board(const Shape& shape, std::span<const Symmetry> symmetries, int min_size,
                      int max_size, const Probe& probe) {
  std::optional<Board> least;
  for (const Symmetry symmetry : symmetries.first(shape.is_route ? symmetries.size() : 1)) {
    Ladder sizes{(least ? least->size() - 1 : max_size) - min_size, [&](int rung) {
                   return Input{Board(symmetry(shape.of_size(min_size + rung).grid()))};
                 }};
    if (sizes.top < 0) break;
    Tried tried = probe(sizes.at(sizes.top));
    // What is too dear one way round is so every way round.
    const bool is_dear = tried == Tried::unknown;
    while (tried == Tried::unknown && !least && sizes.top > 0)
      tried = probe(sizes.at(sizes.top /= 2));
    if (tried == Tried::fails) least = sizes.at(lowest_failing_rung(sizes, probe))[0];
    if (is_dear) break;
  }
  if (!least) return;
  // Where open boards are too dear to try, a half open one would only be dearer to confirm.
  const Ladder thinning = shape.thinning(*least);
  if (shape.is_route || probe(thinning.at(0)) == Tried::passes)
    lowest_failing_rung(thinning, probe);
}

}  // namespace pincheck

#include "harness/generators/random_edits.hpp"

#include <algorithm>
#include <map>

#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/walk.hpp"

namespace pincheck {
namespace {

// An edit works on a copy of the board's grid.
using Edit = void (*)(Grid&, const Board&, Random&);

Tile any_lone_tile(Random& random) {
  return random.percent(25) ? Tile::empty : random.pick(lone_pieces);
}

void put_wormhole(Grid& grid, Position one, Random& random) {
  const Tile number = wormhole(random.below(wormhole_numbers));
  std::ranges::replace(grid.tiles(), number, Tile::empty);
  Position other = any_position(random, grid.size());
  if (random.percent(25)) other.row = one.row;
  if (random.percent(25)) other.column = one.column;
  grid[one] = grid[other] = number;
}

void change_a_cell(Grid& grid, const Board&, Random& random) {
  const Position position =
      (random.percent(25) ? border_position : any_position)(random, grid.size());
  grid[position] = any_lone_tile(random);
}

void move_a_piece(Grid& grid, const Board&, Random& random) {
  const std::vector<Position> pieces = piece_positions(grid);
  if (pieces.empty()) return;
  const Position from = random.pick(pieces);
  std::swap(grid[from], grid[any_position(random, grid.size())]);
}

// The same places hold the same pieces in another order. Two wormholes so change their twins.
void swap_two_pieces(Grid& grid, const Board&, Random& random) {
  std::map<Tile, std::vector<Position>> places;
  for (const Position piece : piece_positions(grid)) places[grid[piece]].push_back(piece);
  std::vector<Position> one_of_each;
  one_of_each.reserve(places.size());
  for (const auto& [tile, positions] : places) one_of_each.push_back(random.pick(positions));
  random.shuffle(one_of_each);
  if (one_of_each.size() > 1) std::swap(grid[one_of_each[0]], grid[one_of_each[1]]);
}

void place_a_pair(Grid& grid, const Board&, Random& random) {
  put_wormhole(grid, any_position(random, grid.size()), random);
}

void edit_on_the_path(Grid& grid, const Board& board, Random& random) {
  const std::vector<Position> starts = positions_of(grid, Tile::empty);
  if (starts.empty()) return;
  const Walk walk = walk_of({board, {random.pick(starts), random.pick(all_headings)}});
  const Position position = random.pick(std::span(walk.visits)).cell;
  if (!grid.contains(position)) return;
  if (random.percent(25)) return put_wormhole(grid, position, random);
  grid[position] = any_lone_tile(random);
}

void fill_a_region(Grid& grid, const Board&, Random& random) {
  const Position corner = any_position(random, grid.size());
  const Position extent = any_position(random, grid.size());
  grid = with_region_filled(grid, corner, 1 + extent.row, 1 + extent.column,
                            random.pick({Tile::empty, Tile::empty, Tile::square}));
}

void swap_two_rows(Grid& grid, const Board&, Random& random) {
  const Position rows = any_position(random, grid.size());
  for (int column = 0; column < grid.size(); ++column)
    std::swap(grid[{rows.row, column}], grid[{rows.column, column}]);
}

void insert_lines(Grid& grid, const Board&, Random& random) {
  grid = with_cross_inserted(grid, any_position(random, grid.size() + 1));
}

void remove_lines(Grid& grid, const Board&, Random& random) {
  if (grid.size() > 1) grid = with_cross_removed(grid, any_position(random, grid.size()));
}

void turn_or_mirror(Grid& grid, const Board&, Random& random) {
  grid = random.pick(all_symmetries)(grid);
}

void swap_two_kinds(Grid& grid, const Board&, Random& random) {
  const int first =
      random.percent(50) ? number_of(Tile::lower_left) : number_of(Tile::first_wormhole);
  const Position kinds = any_position(random, 5);
  grid = with_tiles_swapped(grid, tile_numbered(first + kinds.row),
                            tile_numbered(first + kinds.column));
}

}  // namespace

Board with_any_edit(const Board& board, Random& random) {
  const Edit edit = random.pick<Edit>({change_a_cell, change_a_cell, move_a_piece, swap_two_pieces,
                                       place_a_pair, edit_on_the_path, edit_on_the_path,
                                       edit_on_the_path, fill_a_region, swap_two_rows, insert_lines,
                                       remove_lines, remove_lines, turn_or_mirror, swap_two_kinds});
  Grid grid = board.grid();
  edit(grid, board, random);
  return without_lone_wormholes(std::move(grid));
}

}  // namespace pincheck

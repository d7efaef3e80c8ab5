#include "fuzz/target/mutator.hpp"

#include <algorithm>

#include "fuzz/target/encoding.hpp"
#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/reference.hpp"

namespace pincheck::fuzz {
namespace {

constexpr int max_cheap_size = 12;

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

void place_a_pair(Grid& grid, const Board&, Random& random) {
  put_wormhole(grid, any_position(random, grid.size()), random);
}

void edit_on_the_path(Grid& grid, const Board& board, Random& random) {
  const std::vector<Position> starts = positions_of(grid, Tile::empty);
  if (starts.empty()) return;
  const reference::Trace trace =
      reference::trace(board, {random.pick(starts), random.pick(all_headings)});
  const Position position = random.pick(trace).entered;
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
  if (grid.size() < max_encoded_size)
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

// A large board costs a hundred small ones, so most edits go to a small part of it instead.
void mostly_crop(Board& board, Random& random) {
  if (board.size() <= max_cheap_size || random.below(board.size() * board.size()) < 30) return;
  const int size = random.between(3, 8);
  board = without_lone_wormholes(
      window(board.grid(), any_position(random, board.size() - size + 1), size));
}

Input fresh_cases(Random& random) {
  const int roll = random.below(100);
  if (roll == 0) return {shapes::uniform(random, random.between(max_cheap_size, max_encoded_size))};
  if (roll < 4) {
    const int size = random.pick(
        {judge_max_size, judge_max_size, random.between(max_cheap_size, max_encoded_size)});
    return {random.pick({shapes::grand_tour, shapes::grand_tour, shapes::zigzag, shapes::hemmed})(
        random, size)};
  }
  BoardStream stream(
      {.sizes = {random.pick({1, judge_min_size}), max_cheap_size}, .beyond_judge = true},
      Random(random.bits()));
  return stream.take(random.pick({1, 2}));
}

}  // namespace

Input mutate(Input cases, Random& random) {
  if (random.percent(8)) return fresh_cases(random);
  if (cases.size() > 1 && random.percent(10)) {
    random.shuffle(cases);
    cases.pop_back();
  }
  for (Board& board : cases) mostly_crop(board, random);
  Board& board = cases[random.below(cases.size())];
  do {
    const Edit edit = random.pick<Edit>({change_a_cell, change_a_cell, move_a_piece, place_a_pair,
                                         edit_on_the_path, edit_on_the_path, edit_on_the_path,
                                         fill_a_region, swap_two_rows, insert_lines, remove_lines,
                                         remove_lines, turn_or_mirror, swap_two_kinds});
    Grid grid = board.grid();
    edit(grid, board, random);
    board = without_lone_wormholes(std::move(grid));
  } while (random.percent(40));
  return cases;
}

// Runs one after the other, or splices a rectangle of one into the other.
Input cross_over(Input cases, const Input& other, Random& random) {
  Board donor = random.pick(other);
  mostly_crop(donor, random);
  for (Board& board : cases) mostly_crop(board, random);
  if (random.percent(20)) return {donor, cases.back()};

  Grid grid = cases.back().grid();
  const Position from = any_position(random, donor.size());
  const Position to = any_position(random, grid.size());
  for (int row = 0; from.row + row < donor.size() && to.row + row < grid.size(); ++row) {
    for (int column = 0; from.column + column < donor.size() && to.column + column < grid.size();
         ++column) {
      grid[{to.row + row, to.column + column}] = donor[{from.row + row, from.column + column}];
    }
  }
  cases.back() = without_lone_wormholes(std::move(grid));
  return cases;
}

}  // namespace pincheck::fuzz

#include "fuzz/target/mutator.hpp"

#include <algorithm>

#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/game_edits.hpp"
#include "harness/generators/games/isolation.hpp"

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

// A large board costs a hundred small ones, so most edits go to a small part of it instead.
void mostly_crop(Board& board, Random& random) {
  if (board.size() <= max_cheap_size || random.below(board.size() * board.size()) < 30) return;
  const int size = random.between(3, 8);
  board = without_lone_wormholes(
      window(board.grid(), any_position(random, board.size() - size + 1), size));
}

}  // namespace

Input Mutator::mutate(Input cases, Random& random, std::span<const int> constants) {
  const int roll = random.below(100);
  if (roll < 8) {
    if (!fresh_) fresh_.emplace(subject_, max_size_, random.bits());
    if (Input fresh = fresh_->next(random); !fresh.empty()) return fresh;
  } else if (roll < 12 && !constants.empty() && max_size_ >= judge_min_size) {
    return {with_a_constant(cases.back(), random, constants)};
  }
  if (cases.size() > 1 && random.percent(10)) {
    random.shuffle(cases);
    cases.pop_back();
  }
  for (Board& board : cases) mostly_crop(board, random);
  Board& board = cases[random.below(cases.size())];
  if (roll < 30 && !board.is_full()) {
    board = with_a_game_edited(board, random);
    return cases;
  }
  do {
    const Edit edit = random.pick<Edit>({change_a_cell, change_a_cell, move_a_piece, place_a_pair,
                                         edit_on_the_path, edit_on_the_path, edit_on_the_path,
                                         fill_a_region, swap_two_rows, insert_lines, remove_lines,
                                         remove_lines, turn_or_mirror, swap_two_kinds});
    Grid grid = board.grid();
    edit(grid, board, random);
    if (grid.size() <= std::max(max_size_, board.size()))
      board = without_lone_wormholes(std::move(grid));
  } while (random.percent(40));
  return cases;
}

// The input is in the corpus for something new that it did, so it serves as the model.
Board Mutator::with_a_constant(const Board& model, Random& random, std::span<const int> constants) {
  if (!explorer_)
    explorer_.emplace(SizeRange{judge_min_size, std::min(judge_max_size, max_size_)}, random);
  if (model.is_full()) return explorer_->next_with_one_of(constants);
  const Game game = some_good_game(model, random);
  return explorer_->next_with_one_of(constants, &game);
}

Board Mutator::with_a_game_edited(const Board& board, Random& random) const {
  const Game game = edited(isolated(some_good_game(board, random)), random);
  const int size = std::clamp(board.size() + random.pick({-1, 0, 0, 0, 0, 1, 2}), 1, max_size_);
  const std::optional<Game> there =
      placed(game, size, random.pick({Spacing::kept, Spacing::spread}), random);
  return there ? there->board : board;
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

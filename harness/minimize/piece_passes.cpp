// Passes that make the pieces fewer, simpler or earlier.
#include <algorithm>
#include <set>

#include "board/legality.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/enumeration.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/minimize/passes.hpp"
#include "reference/geometry.hpp"
#include "reference/reference.hpp"

namespace pincheck::board_passes {
namespace {

// Passes that try every cell for every piece stop at these.
constexpr int max_small_size = 8;
constexpr std::size_t max_few_pieces = 25;
constexpr std::size_t max_pieces_to_choose_from = 6;
// Passes that try a handful of things for every piece stop at this.
constexpr std::size_t max_many_pieces = 400;
// Those that only tidy a board up, and take nothing away, stop at this.
constexpr std::size_t max_pieces_to_tidy = 50;

Grid with_tile(Grid grid, Position position, Tile tile) {
  grid[position] = tile;
  return grid;
}

Grid with_cells_swapped(Grid grid, Position one, Position other) {
  std::swap(grid[one], grid[other]);
  return grid;
}

// Clearing one end of a wormhole clears the other.
Grid without_piece(const Grid& grid, Position piece) {
  return without_lone_wormholes(with_tile(grid, piece, Tile::empty)).grid();
}

std::vector<Position> pieces_if_at_most(const Grid& grid, std::size_t count) {
  std::vector<Position> pieces = piece_positions(grid);
  if (pieces.size() > count) pieces.clear();
  return pieces;
}

bool offer_each_replacement(const Grid& grid, Position position, const OfferGrid& offer) {
  return std::ranges::any_of(lone_pieces,
                             [&](Tile tile) { return offer(with_tile(grid, position, tile)); });
}

// The grid as it is, and with any one piece changed or moved.
bool offer_each_adjustment(const Grid& grid, const OfferGrid& offer) {
  if (offer(grid)) return true;
  const std::vector<Position> free_cells = positions_of(grid, Tile::empty);
  for (const Position piece : piece_positions(grid)) {
    if (offer_each_replacement(grid, piece, offer)) return true;
    for (const Position cell : free_cells) {
      if (offer(with_cells_swapped(grid, piece, cell))) return true;
    }
  }
  return false;
}

// The cells at which the focused game meets a piece, each once, in order.
std::vector<Position> pieces_on_the_path(const Focus& focus) {
  std::vector<Position> touched;
  if (!focus.game) return touched;
  Grid unseen = focus.board.grid();
  for (const reference::Step& step : reference::trace(focus.board, *focus.game)) {
    for (const Position cell : {step.entered, step.after.position}) {
      if (unseen.contains(cell) && std::exchange(unseen[cell], Tile::empty) != Tile::empty) {
        touched.push_back(cell);
      }
    }
  }
  return touched;
}

Grid keeping_only(const Grid& grid, std::span<const Position> kept) {
  Grid bare(grid.size());
  for (const Position position : kept) bare[position] = grid[position];
  return bare;
}

}  // namespace

void keep_what_the_game_touches(const Focus& focus, const OfferGrid& offer) {
  const std::vector<Position> touched = pieces_on_the_path(focus);
  if (offer(keeping_only(focus.board.grid(), touched)) || offer(Grid(focus.board.size()))) return;
  for (std::size_t count = 1; count < touched.size(); count *= 2) {
    if (offer(keeping_only(focus.board.grid(), std::span(touched).first(count)))) return;
  }
}

// By halves, quarters and so on of the cells that are not squares yet.
void wall_off_cells(const Focus& focus, const OfferGrid& offer) {
  if (focus.game && offer(isolated({focus.board, *focus.game}).board.grid())) return;
  const Grid& grid = focus.board.grid();
  std::vector<int> open;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (grid.tiles()[cell] != Tile::square) open.push_back(cell);
  }
  for (std::size_t count = open.size() / 2; count > 0; count /= 2) {
    for (std::size_t first = 0; first < open.size(); first += count) {
      Grid walled = grid;
      for (const int cell : std::span(open).subspan(first, std::min(count, open.size() - first)))
        walled.tiles()[cell] = Tile::square;
      if (offer(std::move(walled))) return;
    }
  }
}

// All the squares; or all but those that a ball can hit.
void clear_walls(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  Grid cleared = grid;
  std::ranges::replace(cleared.tiles(), Tile::square, Tile::empty);
  if (offer(cleared)) return;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (grid.tiles()[cell] == Tile::square) continue;
    for (const Heading heading : all_headings) {
      const Position next = reference::ahead(grid.position_of(cell), heading);
      if (grid.contains(next)) cleared[next] = grid[next];
    }
  }
  offer(std::move(cleared));
}

void clear_regions(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  // Finer regions than these are left to clear_pieces.
  const int finest = std::max(2, grid.size() / 16);
  for (int side = (grid.size() + 1) / 2; side >= finest; side /= 2) {
    for (int row = 0; row < grid.size(); row += side) {
      if (offer(with_region_filled(grid, {row, 0}, side, grid.size(), Tile::empty))) return;
      if (offer(with_region_filled(grid, {0, row}, grid.size(), side, Tile::empty))) return;
      for (int column = 0; column < grid.size(); column += side) {
        if (offer(with_region_filled(grid, {row, column}, side, side, Tile::empty))) return;
      }
    }
  }
}

// Clears a stretch of the game's pieces; or its end, with a square or a black hole to finish it.
void cut_the_path_short(const Focus& focus, const OfferGrid& offer) {
  const std::vector<Position> touched = pieces_on_the_path(focus);
  const auto without = [&](std::size_t first, std::size_t count) {
    Grid grid = focus.board.grid();
    for (const Position piece : std::span(touched).subspan(first, count)) grid[piece] = Tile::empty;
    return grid;
  };
  for (std::size_t count = touched.size() / 2; count >= 2; count /= 2) {
    const std::size_t tail = touched.size() - count;
    for (const Tile ending : {Tile::square, Tile::black_hole}) {
      if (offer(with_tile(without(tail, count), touched[tail], ending))) return;
    }
    if (offer(without(0, count))) return;
    if (touched.size() > max_many_pieces) continue;
    for (std::size_t first = 1; first <= tail; first += std::max<std::size_t>(1, count / 2)) {
      if (offer(without(first, count))) return;
    }
  }
}

void clear_pieces(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  for (int number = -1; number <= number_of(Tile::last_wormhole); ++number) {
    Grid without_kind = grid;
    std::ranges::replace(without_kind.tiles(), tile_numbered(number), Tile::empty);
    if (offer(std::move(without_kind))) return;
  }
  for (const Position piece : piece_positions(grid)) {
    if (offer(with_tile(grid, piece, Tile::empty))) return;
  }
}

void replace_pieces(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  for (const Position piece : pieces_if_at_most(grid, max_pieces_to_tidy)) {
    if (offer_each_replacement(grid, piece, offer)) return;
  }
}

void move_pieces(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  for (const Position piece : pieces_if_at_most(grid, max_pieces_to_tidy)) {
    std::vector<Position> targets{{0, piece.column},
                                  {piece.row, 0},
                                  {piece.row / 2, piece.column},
                                  {piece.row, piece.column / 2}};
    for (const Heading heading : {Heading::up, Heading::left})
      targets.push_back(reference::ahead(piece, heading));
    if (grid.size() <= max_small_size) targets = positions_of(grid, Tile::empty);
    for (const Position target : targets) {
      if (grid.contains(target) && offer(with_cells_swapped(grid, piece, target))) return;
    }
  }
}

// The whole board at once: turned, mirrored, shifted, or with its wormholes renumbered.
void rearrange(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  for (const Symmetry symmetry : all_symmetries) {
    for (const Position shift : {Position{0, 0}, Position{1, 0}, Position{0, 1}}) {
      if (offer(window(symmetry(grid), shift, grid.size()))) return;
    }
  }
  for (int high = 1; high < wormhole_numbers; ++high) {
    for (int low = 0; low < high; ++low) {
      if (offer(with_tiles_swapped(grid, wormhole(low), wormhole(high)))) return;
    }
  }
}

void clear_and_adjust(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  if (grid.size() > max_small_size) return;
  for (const Position piece : pieces_if_at_most(grid, max_few_pieces)) {
    if (offer_each_adjustment(without_piece(grid, piece), offer)) return;
  }
}

// Of the 700,000 boards with three pieces, those made of the pieces in hand are the likeliest to
// fail. They come simplest first, so the result is the same from any original.
void arrange_three_pieces(const Focus& focus, const OfferGrid& offer) {
  const Grid& grid = focus.board.grid();
  if (grid.size() > judge_min_size) return;
  const std::vector<Position> pieces = pieces_if_at_most(grid, max_pieces_to_choose_from);
  // Each set of tiles once, and those with a pair of wormholes first.
  std::set<std::array<Tile, 3>, std::greater<>> choices;
  for (std::size_t third = 0; third < pieces.size(); ++third) {
    for (std::size_t second = 0; second < third; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        std::array tiles{grid[pieces[first]], grid[pieces[second]], grid[pieces[third]]};
        std::ranges::sort(tiles, std::greater());
        if (!is_wormhole(tiles[0]) || (tiles[0] == tiles[1] && !is_wormhole(tiles[2])))
          choices.insert(tiles);
      }
    }
  }
  for (const std::array<Tile, 3>& tiles : choices) {
    Grid three(grid.size());
    std::ranges::copy(tiles, three.tiles().begin());
    std::ranges::sort(three.tiles(), comes_before);
    do {
      if (offer(three)) return;
    } while (std::ranges::next_permutation(three.tiles(), comes_before).found);
  }
}

}  // namespace pincheck::board_passes

// Ways to make one board from another, shared by generators, laws, the minimizer and the mutator.
#pragma once

#include <array>
#include <vector>

#include "board/board.hpp"
#include "board/game.hpp"

namespace pincheck {

// The tiles that can stand alone, simplest first.
inline constexpr std::array lone_pieces{Tile::black_hole,  Tile::lower_left,  Tile::upper_left,
                                        Tile::upper_right, Tile::lower_right, Tile::square};

// The board nearest to a grid: wormholes without a twin become empty cells.
Board without_lone_wormholes(Grid grid);

std::vector<Position> positions_of(const Grid& grid, Tile tile);
std::vector<Position> piece_positions(const Grid& grid);

// The cells in which two boards of one size differ.
std::vector<Position> differences(const Board& one, const Board& other);

// One of the eight symmetries of a square: an optional left-right mirror, then clockwise turns.
struct Symmetry {
  bool mirrored = false;
  int quarter_turns = 0;

  Start operator()(Start start, int size) const;
  Tile operator()(Tile tile) const;
  Grid operator()(const Grid& grid) const;
};

// The identity comes first.
inline constexpr std::array<Symmetry, 8> all_symmetries{
    {{false, 0}, {false, 1}, {false, 2}, {false, 3}, {true, 0}, {true, 1}, {true, 2}, {true, 3}}};

// The square of that size with its top left at `corner`. What lies off the grid is `fill`.
Grid window(const Grid& grid, Position corner, int size, Tile fill = Tile::empty);

// Inserts an empty row and an empty column, which cross at `crossing` in the result.
Grid with_cross_inserted(const Grid& grid, Position crossing);

// Removes `width` rows and as many columns, from those that cross at `crossing` on.
Grid with_cross_removed(const Grid& grid, Position crossing, int width = 1);

// With empty lines between its own, so that each game keeps its pieces.
Grid stretched(const Grid& grid, int size);

// Fills a rectangle, as far as it lies on the grid.
Grid with_region_filled(Grid grid, Position corner, int height, int width, Tile fill);

// The part must fit.
Grid with_part(Grid grid, Position corner, const Grid& part);

// A grid of that size which repeats the motif's top left corner, of `period` rows and columns. Each
// band of rows is shifted against the one above.
Grid tiled(const Grid& motif, Position period, int size, int shift = 0);

// Wormholes become empty cells, and black holes squares.
Grid with_blocks_only(Grid grid);

// Random blocks make short tracks. Turning each to face those before it makes long ones, and loops.
Grid with_blocks_facing(Grid grid);

// Exchanges two kinds of tile everywhere.
Grid with_tiles_swapped(Grid grid, Tile one, Tile other);

}  // namespace pincheck

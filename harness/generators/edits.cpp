#include "harness/generators/edits.hpp"

#include <algorithm>

namespace pincheck {
namespace {

template <typename TileAt>
Grid tabulate(int size, TileAt tile_at) {
  Grid grid(size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) grid[{row, column}] = tile_at(row, column);
  }
  return grid;
}

template <typename Predicate>
std::vector<Position> positions_where(const Grid& grid, Predicate wanted) {
  std::vector<Position> positions;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (wanted(grid.tiles()[cell])) positions.push_back(grid.position_of(cell));
  }
  return positions;
}

Position moved(Symmetry symmetry, Position position, int size) {
  if (symmetry.mirrored) position.column = size - 1 - position.column;
  for (int turn = 0; turn < symmetry.quarter_turns; ++turn) {
    position = {position.column, size - 1 - position.row};
  }
  return position;
}

Heading moved(Symmetry symmetry, Heading heading) {
  constexpr std::array clockwise{Heading::up, Heading::right, Heading::down, Heading::left};
  auto index = std::ranges::find(clockwise, heading) - clockwise.begin();
  if (symmetry.mirrored) index = 4 - index;
  return clockwise[(index + symmetry.quarter_turns) % 4];
}

}  // namespace

Board without_lone_wormholes(Grid grid) {
  std::array<Tile*, wormhole_numbers> waiting{};
  std::array<bool, wormhole_numbers> paired{};
  for (Tile& tile : grid.tiles()) {
    if (!is_wormhole(tile)) continue;
    const int index = wormhole_index(tile);
    if (paired[index]) {
      tile = Tile::empty;
    } else {
      paired[index] = waiting[index] != nullptr;
      waiting[index] = paired[index] ? nullptr : &tile;
    }
  }
  for (Tile* lone : waiting) {
    if (lone != nullptr) *lone = Tile::empty;
  }
  return Board(std::move(grid));
}

std::vector<Position> positions_of(const Grid& grid, Tile tile) {
  return positions_where(grid, [&](Tile other) { return other == tile; });
}

std::vector<Position> differences(const Board& one, const Board& other) {
  std::vector<Position> cells;
  for (int cell = 0; cell < one.cell_count(); ++cell) {
    if (one.tiles()[cell] != other.tiles()[cell]) cells.push_back(one.grid().position_of(cell));
  }
  return cells;
}

std::vector<Position> piece_positions(const Grid& grid) {
  return positions_where(grid, [](Tile tile) { return tile != Tile::empty; });
}

Start Symmetry::operator()(Start start, int size) const {
  return {moved(*this, start.position, size), moved(*this, start.heading)};
}

// The triangles 1 to 4 have their right angles in clockwise order, from the lower left.
Tile Symmetry::operator()(Tile tile) const {
  if (!is_triangle(tile)) return tile;
  const int corner = mirrored ? 4 - number_of(tile) : number_of(tile) - 1;
  return tile_numbered(1 + (corner + quarter_turns) % 4);
}

Grid Symmetry::operator()(const Grid& grid) const {
  Grid image(grid.size());
  for (int row = 0; row < grid.size(); ++row) {
    for (int column = 0; column < grid.size(); ++column) {
      image[moved(*this, {row, column}, grid.size())] = (*this)(grid[{row, column}]);
    }
  }
  return image;
}

Grid window(const Grid& grid, Position corner, int size, Tile fill) {
  return tabulate(size, [&](int row, int column) {
    const Position source{corner.row + row, corner.column + column};
    return grid.contains(source) ? grid[source] : fill;
  });
}

Grid with_cross_inserted(const Grid& grid, Position crossing) {
  return tabulate(grid.size() + 1, [&](int row, int column) {
    if (row == crossing.row || column == crossing.column) return Tile::empty;
    return grid[{row > crossing.row ? row - 1 : row,
                 column > crossing.column ? column - 1 : column}];
  });
}

Grid with_cross_removed(const Grid& grid, Position crossing, int width) {
  return tabulate(grid.size() - width, [&](int row, int column) {
    return grid[{row < crossing.row ? row : row + width,
                 column < crossing.column ? column : column + width}];
  });
}

Grid stretched(const Grid& grid, int size) {
  Grid wide(size);
  const auto spread = [&](int line) { return line * (size - 1) / std::max(grid.size() - 1, 1); };
  for (const Position piece : piece_positions(grid))
    wide[{spread(piece.row), spread(piece.column)}] = grid[piece];
  return wide;
}

Grid with_region_filled(Grid grid, Position corner, int height, int width, Tile fill) {
  const int bottom = std::min(corner.row + height, grid.size());
  const int right = std::min(corner.column + width, grid.size());
  for (int row = corner.row; row < bottom; ++row) {
    for (int column = corner.column; column < right; ++column) grid[{row, column}] = fill;
  }
  return grid;
}

Grid with_part(Grid grid, Position corner, const Grid& part) {
  for (int cell = 0; cell < part.cell_count(); ++cell) {
    const Position inside = part.position_of(cell);
    grid[{corner.row + inside.row, corner.column + inside.column}] = part[inside];
  }
  return grid;
}

Grid tiled(const Grid& motif, Position period, int size, int shift) {
  return tabulate(size, [&](int row, int column) {
    return motif[{row % period.row, (column + row / period.row * shift) % period.column}];
  });
}

Grid with_blocks_only(Grid grid) {
  std::ranges::replace_if(grid.tiles(), is_wormhole, Tile::empty);
  std::ranges::replace(grid.tiles(), Tile::black_hole, Tile::square);
  return grid;
}

Grid with_blocks_facing(Grid grid) {
  const int size = grid.size();
  std::vector<bool> is_open_above(size);
  for (int row = 0; row < size; ++row) {
    bool is_open_on_left = false;
    for (int column = 0; column < size; ++column) {
      Tile& tile = grid[{row, column}];
      if (!is_block(tile)) continue;
      tile = is_open_above[column] ? (is_open_on_left ? Tile::lower_right : Tile::lower_left)
                                   : (is_open_on_left ? Tile::upper_right : Tile::upper_left);
      is_open_above[column].flip();
      is_open_on_left = !is_open_on_left;
    }
  }
  return grid;
}

Grid with_tiles_swapped(Grid grid, Tile one, Tile other) {
  for (Tile& tile : grid.tiles()) tile = tile == one ? other : tile == other ? one : tile;
  return grid;
}

}  // namespace pincheck

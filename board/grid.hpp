#pragma once

#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "board/tile.hpp"

namespace pincheck {

// Rows and columns count from 0 at the top left.
struct Position {
  int row = 0;
  int column = 0;

  bool operator==(const Position&) const = default;
};

// Thrown by an explicit position check. A stray index that stays inside an allocation is
// invisible to a sanitizer, so code that walks a board checks for itself.
class OutOfBounds : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

// A square of tiles with no rule about what they are: the draft from which a Board is made.
class Grid {
 public:
  explicit Grid(int size, Tile fill = Tile::empty) : size_(size), tiles_(size * size, fill) {}

  // Takes size × size tiles, row by row.
  Grid(int size, std::vector<Tile> tiles) : size_(size), tiles_(std::move(tiles)) {
    if (std::cmp_not_equal(tiles_.size(), size * size)) throw OutOfBounds("a grid is square");
  }

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }

  bool contains(Position position) const {
    return 0 <= position.row && position.row < size_ && 0 <= position.column &&
           position.column < size_;
  }

  // Cells are numbered row by row.
  Position position_of(int cell) const { return {cell / size_, cell % size_}; }
  int cell_of(Position position) const {
    if (!contains(position)) throw OutOfBounds("a position outside the board was used");
    return position.row * size_ + position.column;
  }

  Tile operator[](Position position) const { return tiles_[cell_of(position)]; }
  Tile& operator[](Position position) { return tiles_[cell_of(position)]; }

  std::span<const Tile> tiles() const { return tiles_; }
  std::span<Tile> tiles() { return tiles_; }

  bool operator==(const Grid&) const = default;

 private:
  int size_;
  std::vector<Tile> tiles_;
};

}  // namespace pincheck

// The rules of motion: the tables, and the one step that every walk over cells takes.
#pragma once

#include <array>
#include <span>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/guards.hpp"

namespace pincheck::engine {

namespace tables {

using enum Heading;

// The heading after a tile, by tile number + 1 and by the heading before it. A black hole sends the
// ball back here, so that every orbit closes; whoever walks an orbit ends the games there.
inline constexpr std::array<std::array<Heading, 4>, 12> turn{{
    {down, up, right, left},  // black hole
    {up, down, left, right},  // empty
    {down, right, up, left},  // ◣
    {right, up, down, left},  // ◤
    {left, up, right, down},  // ◥
    {down, left, right, up},  // ◢
    {down, up, right, left},  // ■
    {up, down, left, right},  // wormholes
    {up, down, left, right},
    {up, down, left, right},
    {up, down, left, right},
    {up, down, left, right},
}};

inline constexpr std::array row_step{-1, 1, 0, 0};
inline constexpr std::array column_step{0, 0, -1, 1};

}  // namespace tables

constexpr Heading opposite_of(Heading heading) {
  return static_cast<Heading>(index_of(heading) ^ 1);
}

// Finds twins without a search: it keeps the sum of each pair's cells, and takes one away.
class Wormholes {
 public:
  void add(Tile tile, int cell) {
    cell_sums_[checked(wormhole_index(tile), wormhole_numbers)] += cell;
  }
  int twin_of(Tile tile, int cell) const {
    return cell_sums_[checked(wormhole_index(tile), wormhole_numbers)] - cell;
  }

 private:
  std::array<int, wormhole_numbers> cell_sums_{};
};

// Where a ball is, on the board or in the wall, and the heading with which it leaves.
struct State {
  Position position;
  Heading heading = Heading::up;

  bool operator==(const State&) const = default;
};

// A ball on a board. It is meant to be a local variable, so that it lives in registers.
class Ball {
 public:
  Ball(const Board& board, const Wormholes& wormholes, State state)
      : tiles_(board.tiles()),
        size_(board.size()),
        wormholes_(wormholes),
        position_(state.position) {
    head(state.heading);
  }

  State state() const { return {position_, heading_}; }
  Heading heading() const { return heading_; }
  int cell() const { return position_.row * size_ + position_.column; }

  // Enters the next cell, lets it act, and returns its tile; the wall is a square block.
  [[gnu::always_inline]] Tile step() {
    position_.row += row_step_;
    position_.column += column_step_;
    const Tile tile = tile_here();
    // Most cells are empty. A branch lets the next step begin before this tile has been loaded.
    if (tile == Tile::empty) return tile;
    if (is_wormhole(tile)) {
      const int twin = checked(wormholes_.twin_of(tile, cell()), tiles_.size());
      position_ = {twin / size_, twin % size_};
    }
    head(tables::turn[checked(number_of(tile) + 1, tables::turn.size())][index_of(heading_)]);
    return tile;
  }

 private:
  void head(Heading heading) {
    heading_ = heading;
    row_step_ = tables::row_step[index_of(heading)];
    column_step_ = tables::column_step[index_of(heading)];
  }

  Tile tile_here() const {
    const auto is_inside = [&](int line) { return static_cast<unsigned>(line) < size_; };
    if (is_inside(position_.row) && is_inside(position_.column)) {
      return tiles_[checked(cell(), tiles_.size())];
    }
    check_within_walls(position_, size_);
    return Tile::square;
  }

  std::span<const Tile> tiles_;
  int size_;
  const Wormholes& wormholes_;
  Position position_;
  Heading heading_{};
  int row_step_{};
  int column_step_{};
};

}  // namespace pincheck::engine

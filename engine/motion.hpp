// The rules of motion: the tables, and a ball that follows them.
#pragma once

#include <array>
#include <span>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/guards.hpp"
#include "engine/piece_scan.hpp"

namespace pincheck::engine {

namespace tables {

using enum Heading;

// The heading after a tile, by tile number + 1 and by the heading before it. A black hole turns the
// ball round here like any other dead end; whoever scores a game knows that it is lost.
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

inline constexpr std::array<Position, 4> step{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

}  // namespace tables

inline Heading heading_after(Tile tile, Heading heading) {
  return tables::turn[checked(number_of(tile) + 1, tables::turn.size())][index_of(heading)];
}

constexpr Position ahead_of(Position position, Heading heading) {
  const Position step = tables::step[index_of(heading)];
  return {position.row + step.row, position.column + step.column};
}

constexpr Heading opposite_of(Heading heading) {
  return static_cast<Heading>(index_of(heading) ^ 1);
}

// Finds twins without a search: it keeps the sum of each pair's cells, and takes one away.
class Wormholes {
 public:
  void add(Tile tile, int cell) {
    cell_sums_[slot(tile)] += cell;
    is_present_[slot(tile)] = true;
  }

  bool has(Tile tile) const { return is_present_[slot(tile)]; }
  int twin_of(Tile tile, int cell) const { return cell_sums_[slot(tile)] - cell; }

 private:
  static int slot(Tile tile) { return checked(wormhole_index(tile), wormhole_numbers); }

  std::array<int, wormhole_numbers> cell_sums_{};
  std::array<bool, wormhole_numbers> is_present_{};
};

inline Wormholes wormholes_of(std::span<const Tile> tiles) {
  Wormholes wormholes;
  for (int index = 0; index < wormhole_numbers; ++index) {
    const int one = next_tile(tiles, 0, wormhole(index));
    if (one == tiles.size()) continue;
    wormholes.add(wormhole(index), one);
    wormholes.add(wormhole(index), next_tile(tiles, one + 1, wormhole(index)));
  }
  return wormholes;
}

// Where a ball is, on the board or in the wall, and the heading with which it leaves.
struct State {
  Position position;
  Heading heading = Heading::up;

  bool operator==(const State&) const = default;
};

// A straight run of the ball.
struct Run {
  // What it ended on; the wall is a square block.
  Tile tile = Tile::square;
  int steps = 0;
  // Whether that sent the ball back.
  bool is_dead_end = false;
};

class Ball {
 public:
  Ball(const Board& board, const Wormholes& wormholes, State state)
      : tiles_(board.tiles()), size_(board.size()), wormholes_(wormholes), state_(state) {}

  State state() const { return state_; }

  // Rolls to the next piece or the wall, and lets it act. Calls pass(cell, steps so far) on each
  // empty cell on the way.
  template <typename Pass>
  Run roll(Pass pass) {
    auto& [position, heading] = state_;
    const auto [row_step, column_step] = tables::step[index_of(heading)];
    const int stride = row_step * size_ + column_step;
    const int room = cells_ahead();
    int cell = position.row * size_ + position.column;
    Run run;
    while (++run.steps <= room) {
      cell += stride;
      const Tile tile = tiles_[checked(cell, tiles_.size())];
      if (tile != Tile::empty) {
        run.tile = tile;
        break;
      }
      pass(cell, run.steps);
    }
    position = {position.row + run.steps * row_step, position.column + run.steps * column_step};
    if (is_wormhole(run.tile)) {
      const int twin = checked(wormholes_.twin_of(run.tile, cell), tiles_.size());
      position = {twin / size_, twin % size_};
    }
    const Heading after = heading_after(run.tile, heading);
    run.is_dead_end = after == opposite_of(heading);
    heading = after;
    return run;
  }

  Run roll() {
    return roll([](int /*cell*/, int /*steps*/) {});
  }

 private:
  // How many lie between the ball and the wall. Throws unless the ball is on the board, or in the
  // wall and heading for the board.
  int cells_ahead() const {
    const auto [row, column] = state_.position;
    const auto [row_step, column_step] = tables::step[index_of(state_.heading)];
    const bool is_vertical = row_step != 0;
    checked(is_vertical ? column : row, size_);
    const int along = is_vertical ? row : column;
    return checked(row_step + column_step < 0 ? along : size_ - 1 - along, size_ + 1);
  }

  std::span<const Tile> tiles_;
  int size_;
  const Wormholes& wormholes_;
  State state_;
};

}  // namespace pincheck::engine

// The rules of motion, as tables.
#pragma once

#include <array>

#include "board/game.hpp"
#include "board/tile.hpp"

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

constexpr Heading heading_after(Tile tile, Heading heading) {
  return tables::turn[number_of(tile) + 1][index_of(heading)];
}

constexpr Position ahead_of(Position position, Heading heading) {
  return {position.row + tables::row_step[index_of(heading)],
          position.column + tables::column_step[index_of(heading)]};
}

}  // namespace pincheck::engine

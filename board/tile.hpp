#pragma once

#include <cstdint>

namespace pincheck {

// What a cell holds. The values are the numbers of the judge's format.
enum class Tile : std::int8_t {
  black_hole = -1,
  empty = 0,
  lower_left = 1,   // ◣
  upper_left = 2,   // ◤
  upper_right = 3,  // ◥
  lower_right = 4,  // ◢
  square = 5,
  first_wormhole = 6,
  last_wormhole = 10,
};

inline constexpr int wormhole_numbers = 5;

constexpr int number_of(Tile tile) { return static_cast<int>(tile); }
constexpr bool is_tile_number(long long number) { return -1 <= number && number <= 10; }
constexpr Tile tile_numbered(int number) { return static_cast<Tile>(number); }

constexpr bool is_triangle(Tile tile) { return Tile::empty < tile && tile < Tile::square; }
constexpr bool is_block(Tile tile) { return Tile::empty < tile && tile <= Tile::square; }
constexpr bool is_wormhole(Tile tile) { return tile >= Tile::first_wormhole; }

// Wormholes by index, from 0 to 4, and back.
constexpr Tile wormhole(int index) {
  return tile_numbered(number_of(Tile::first_wormhole) + index);
}
constexpr int wormhole_index(Tile tile) {
  return number_of(tile) - number_of(Tile::first_wormhole);
}

}  // namespace pincheck

// Finds the pieces of a row without a branch for each cell, which could not be predicted.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "board/tile.hpp"

namespace pincheck::engine {

// Bit i is set if tile i of the eight is not empty.
inline std::uint64_t piece_bits(std::span<const Tile, 8> tiles) {
  std::uint64_t word = 0;
  // Compiles to one load, and is right in either byte order.
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) word |= std::uint64_t{static_cast<std::uint8_t>(tiles[i])} << 8 * i;
  // Every piece has one of its low four bits set, so adding 15 to those carries into bit 4.
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  const std::uint64_t flags = ((word & 15 * each_byte) + 15 * each_byte) >> 4 & each_byte;
  // The product gathers the eight flags in its top byte.
  return flags * 0x0102'0408'1020'4080 >> 56;
}

// The same for up to 64 tiles.
inline std::uint64_t piece_mask(std::span<const Tile> tiles) {
  std::uint64_t mask = 0;
  std::size_t i = 0;
  for (; i + 8 <= tiles.size(); i += 8) mask |= piece_bits(tiles.subspan(i).first<8>()) << i;
  for (; i < tiles.size(); ++i) mask |= std::uint64_t{tiles[i] != Tile::empty} << i;
  return mask;
}

// The first cell from `first` on that holds the tile, or else the number of cells.
inline int next_tile(std::span<const Tile> tiles, int first, Tile tile) {
  const std::string_view bytes(reinterpret_cast<const char*>(tiles.data()), tiles.size());
  return static_cast<int>(std::min(bytes.find(static_cast<char>(tile), first), bytes.size()));
}

// Calls visit(column, tile) for each cell that is not empty, from left to right.
template <typename Visit>
void for_each_piece(std::span<const Tile> row, Visit visit) {
  constexpr std::size_t stretch = 64;
  for (std::size_t first = 0; first < row.size(); first += stretch) {
    std::uint64_t mask = piece_mask(row.subspan(first, std::min(stretch, row.size() - first)));
    for (; mask != 0; mask &= mask - 1) {
      const std::size_t column = first + std::countr_zero(mask);
      visit(column, row[column]);
    }
  }
}

}  // namespace pincheck::engine

#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "board/tile.hpp"

namespace pincheck {

// The reader's fast path. If the text starts with a line of exactly row.size() tiles between single
// spaces, stores them and returns the length of the line with its ending. Otherwise returns 0, and
// the forgiving reader decides what the line means.
std::size_t read_clean_row(std::string_view text, std::span<Tile> row);

}  // namespace pincheck

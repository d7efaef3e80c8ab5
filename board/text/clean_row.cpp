#include "board/text/clean_row.hpp"

#include <bit>
#include <cstdint>
#include <cstring>

namespace pincheck {
namespace {

constexpr std::size_t tiles_per_word = 4;

// Reads "d d d d " from eight bytes at once; false if they are anything else.
bool read_four_digits(const char* text, Tile* tiles) {
  if constexpr (std::endian::native != std::endian::little) return false;
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  // Clean text leaves four 16-bit lanes of 0 to 9, which stay below 16 when 6 is added.
  word ^= 0x2030'2030'2030'2030;
  if (((word | (word + 0x0006'0006'0006'0006)) & 0xFFF0'FFF0'FFF0'FFF0) != 0) return false;
  word = (word | word >> 8) & 0x0000'FFFF'0000'FFFF;
  const auto packed = static_cast<std::uint32_t>(word | word >> 16);
  std::memcpy(tiles, &packed, sizeof packed);
  return true;
}

bool skip(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool read_tile(std::string_view& text, Tile& tile) {
  if (skip(text, "-1")) {
    tile = Tile::black_hole;
  } else if (skip(text, "10")) {
    tile = Tile::last_wormhole;
  } else if (!text.empty() && '0' <= text[0] && text[0] <= '9') {
    tile = tile_numbered(text[0] - '0');
    text.remove_prefix(1);
  } else {
    return false;
  }
  return true;
}

}  // namespace

std::size_t read_clean_row(std::string_view text, std::span<Tile> row) {
  std::string_view rest = text;
  while (row.size() > 1) {
    if (row.size() > tiles_per_word && rest.size() >= 2 * tiles_per_word &&
        read_four_digits(&rest[0], row.data())) {
      rest.remove_prefix(2 * tiles_per_word);
      row = row.subspan(tiles_per_word);
    } else if (read_tile(rest, row.front()) && skip(rest, " ")) {
      row = row.subspan(1);
    } else {
      return 0;
    }
  }
  if (!read_tile(rest, row.front())) return 0;
  skip(rest, " ");
  skip(rest, "\r");
  return skip(rest, "\n") ? text.size() - rest.size() : 0;
}

}  // namespace pincheck

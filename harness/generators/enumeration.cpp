#include "harness/generators/enumeration.hpp"

#include <algorithm>
#include <cmath>

#include "harness/generators/edits.hpp"

namespace pincheck {
namespace {

long double choose(int from, int count) {
  long double ways = 1;
  for (int taken = 0; taken < count && std::isfinite(ways); ++taken) {
    ways = ways * (from - taken) / (taken + 1);
  }
  return ways;
}

bool has_whole_pairs(const std::vector<Tile>& pieces) {
  for (int index = 0; index < wormhole_numbers; ++index) {
    const auto count = std::ranges::count(pieces, wormhole(index));
    if (count != 0 && count != 2) return false;
  }
  return true;
}

}  // namespace

long double count_boards_with(int size, int pieces) {
  if (pieces > size * size) return 0;
  long double fillings = 0;
  long double pairings = 1;
  for (int pairs = 0; pairs <= wormhole_numbers && 2 * pairs <= pieces; ++pairs) {
    const int others = pieces - 2 * pairs;
    fillings += choose(wormhole_numbers, pairs) * pairings *
                std::pow(static_cast<long double>(lone_pieces.size()), others);
    pairings *= choose(others, 2);
  }
  return choose(size * size, pieces) * fillings;
}

long double count_boards_up_to(int size, int pieces) {
  long double total = 0;
  for (int count = 0; count <= std::min(pieces, size * size) && std::isfinite(total); ++count) {
    total += count_boards_with(size, count);
  }
  return total;
}

Enumeration::Enumeration(int size, int min_pieces, int max_pieces)
    : max_pieces_(std::min(max_pieces, size * size)),
      pieces_(min_pieces, Tile::black_hole),
      grid_(size) {
  lay_out_pieces();
}

void Enumeration::advance() {
  if (std::ranges::next_permutation(grid_.tiles(), comes_before).found) return;
  do {
    next_set_of_pieces();
  } while (!has_whole_pairs(pieces_));
  lay_out_pieces();
}

// Counts like an odometer whose wheels never read less than those to their left.
void Enumeration::next_set_of_pieces() {
  const auto first_at_end = std::ranges::find(pieces_, Tile::last_wormhole);
  if (first_at_end == pieces_.begin()) {
    pieces_.assign(pieces_.size() + 1, Tile::black_hole);
    return;
  }
  const auto wheel = first_at_end - 1;
  std::fill(wheel, pieces_.end(), tile_numbered(std::max(number_of(*wheel) + 1, 1)));
}

void Enumeration::lay_out_pieces() {
  if (is_done()) return;
  std::ranges::fill(grid_.tiles(), Tile::empty);
  std::ranges::copy(pieces_, grid_.tiles().begin());
}

}  // namespace pincheck

#include "harness/minimize/order.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "board/legality.hpp"
#include "harness/generators/enumeration.hpp"
#include "support/hash.hpp"

namespace pincheck {
namespace {

std::pair<std::size_t, long long> extent_of(const Input& input) {
  long long sizes = 0;
  for (const Board& board : input) sizes += board.size();
  return {input.size(), sizes};
}

// The number of pieces; then, negated, how many there are of each tile from the lowest up.
std::pair<long long, std::array<long long, 12>> pieces_of(const Input& input) {
  long long pieces = 0;
  std::array<long long, 12> counts{};
  for (const Board& board : input) {
    for (const Tile tile : board.tiles()) {
      if (tile == Tile::empty) continue;
      ++pieces;
      --counts[number_of(tile) + 1];
    }
  }
  return {pieces, counts};
}

bool is_laid_out_before(const Board& one, const Board& other) {
  if (one.size() != other.size()) return one.size() < other.size();
  return std::ranges::lexicographical_compare(one.tiles(), other.tiles(), comes_before);
}

}  // namespace

bool is_simpler(const Input& one, const Input& other) {
  if (const auto order = extent_of(one) <=> extent_of(other); order != 0) return order < 0;
  if (const auto order = pieces_of(one) <=> pieces_of(other); order != 0) return order < 0;
  return std::ranges::lexicographical_compare(one, other, is_laid_out_before);
}

bool is_more_walled_in(const Input& one, const Input& other) {
  const auto rank = [](const Input& input) {
    long long open_cells = 0;
    for (const Board& board : input) open_cells += board.cell_count() - board.count(Tile::square);
    return std::pair(extent_of(input), open_cells);
  };
  return rank(one) < rank(other);
}

bool is_as_small(const Input& one, const Input& other) {
  return std::pair(extent_of(one), pieces_of(one).first) <=
         std::pair(extent_of(other), pieces_of(other).first);
}

bool is_far_simpler(const Input& one, const Input& other) {
  if (const auto order = extent_of(one) <=> extent_of(other); order != 0) return order < 0;
  return 4 * pieces_of(one).first < 3 * pieces_of(other).first;
}

bool is_valid_shrink(const Input& candidate, const Input& input, bool keeps_judge_legal,
                     ShrinkOrder is_smaller) {
  return !candidate.empty() && is_smaller(candidate, input) &&
         (!keeps_judge_legal || is_judge_legal(candidate));
}

std::uint64_t fingerprint(const Input& input) {
  std::uint64_t hash = 0;
  for (const Board& board : input) {
    hash = hash_bytes({reinterpret_cast<const char*>(board.tiles().data()), board.tiles().size()},
                      hash);
  }
  return hash;
}

}  // namespace pincheck

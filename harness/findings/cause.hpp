// What can be said of a failure without running anything.
#pragma once

#include <compare>
#include <string>

#include "board/board.hpp"
#include "harness/subjects/verdict.hpp"

namespace pincheck {

// What an input is made of, as a set of bits.
namespace ingredient {
inline constexpr unsigned blocks = 1;
inline constexpr unsigned wormholes = 2;
inline constexpr unsigned black_holes = 4;
inline constexpr unsigned several_cases = 8;
}  // namespace ingredient

inline unsigned ingredients_of(const Input& input) {
  unsigned found = input.size() > 1 ? ingredient::several_cases : 0;
  for (const Board& board : input) {
    for (const Tile tile : board.tiles()) {
      if (is_block(tile)) found |= ingredient::blocks;
      if (is_wormhole(tile)) found |= ingredient::wormholes;
      if (tile == Tile::black_hole) found |= ingredient::black_holes;
    }
  }
  return found;
}

struct Cause {
  FailureKind kind = FailureKind::wrong_answer;
  std::string site;
  unsigned ingredients = 0;

  // A line of source that tells faults apart. A program spins or recurses in the same lines
  // whichever fault sends it there.
  bool has_a_line() const {
    return !site.empty() && kind != FailureKind::endless_loop &&
           kind != FailureKind::stack_overflow;
  }

  auto operator<=>(const Cause&) const = default;
};

inline Cause cause_of(const Failure& failure, const Input& input = {}) {
  return {failure.kind, failure.site, ingredients_of(input)};
}

}  // namespace pincheck

// Tells whether two failures are one fault met twice.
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

unsigned ingredients_of(const Input& input);

struct Cause {
  FailureKind kind = FailureKind::wrong_answer;
  std::string site;
  unsigned ingredients = 0;

  // A minimized input holds only what its fault needs. So a failure of the same kind on an input
  // that lacks some of that is another fault, and one that has it all may well be the same. A line
  // of source settles the matter by itself.
  bool explains(const Cause& other) const {
    return kind == other.kind && site == other.site &&
           (!site.empty() || (ingredients & ~other.ingredients) == 0);
  }

  // A program spins or recurses in the same lines whichever fault sends it there.
  Cause identifying() const {
    const bool is_stuck = kind == FailureKind::endless_loop || kind == FailureKind::stack_overflow;
    return {kind, is_stuck ? "" : site, ingredients};
  }

  auto operator<=>(const Cause&) const = default;
};

inline std::string identifying_site(const Failure& failure) {
  return Cause{failure.kind, failure.site}.identifying().site;
}

inline Cause cause_of(const Failure& failure, const Input& input) {
  return {failure.kind, failure.site, ingredients_of(input)};
}

}  // namespace pincheck

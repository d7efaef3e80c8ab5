#pragma once

#include "board/board.hpp"

namespace pincheck {

inline constexpr std::size_t small_suite_bytes = 10'000;

// Each has at most 50 judge-legal cases, small ones first. Through the answers alone they expose
// each catalogued fault as often as there is room for, and they have many kinds of game besides.
struct Suites {
  Input full;
  // Under small_suite_bytes as text, which leaves out the faults that need a large board.
  Input small;
};

Suites build_suites();

}  // namespace pincheck

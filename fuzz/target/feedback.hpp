#pragma once

#include "harness/generators/games/measures.hpp"

namespace pincheck::fuzz {

// Tells libFuzzer what happened in a board's best game: which rule events followed which, and the
// value of each measure. Edges alone are all covered within seconds.
void report_game(const Game& game, const Walk& walk, const Measures& measures);

}  // namespace pincheck::fuzz

#pragma once

#include "harness/generators/games/measures.hpp"

namespace pincheck::fuzz {

// Tells libFuzzer what happened in a board's best game: which rule events followed which, and the
// value of each measure. Edges alone are all covered within seconds.
Measures report_game(const Board& board, Start start);

}  // namespace pincheck::fuzz

#pragma once

#include "board/board.hpp"
#include "board/game.hpp"

namespace pincheck::fuzz {

// Tells libFuzzer what happened in a board's best game: which rule events followed which, and the
// value of each measure. Edges alone are all covered within seconds.
void report_game(const Board& board, Start start);

}  // namespace pincheck::fuzz

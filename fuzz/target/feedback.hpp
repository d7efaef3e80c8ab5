#pragma once

#include "board/board.hpp"
#include "board/game.hpp"

namespace pincheck::fuzz {

// Tells libFuzzer what happened in a board's best game: which rule events followed which, how long
// it was and what it scored. Edges alone are all covered within seconds.
void report_game(const Board& board, Start start);

}  // namespace pincheck::fuzz

// What the peers of bench/rare do with a board: give it to the subject that they are linked
// with, and abort unless the table engine agrees.
#pragma once

#include <vector>

#include "board/board.hpp"

// The subject.
int best_score(const std::vector<std::vector<int>>& board);

namespace pincheck::bench {

// The board is first stored in the file that PINCHECK_LAST_BOARD names, a byte for N and one for
// each tile, so that whatever ends the process can be confirmed.
void try_board(const Board& board);

}  // namespace pincheck::bench

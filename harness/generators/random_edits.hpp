// One small change to a board, for the fuzzer's mutator and for cases that are nearly alike.
#pragma once

#include "board/board.hpp"
#include "harness/generators/random.hpp"

namespace pincheck {

// The result may be one larger or smaller, and need not be judge-legal.
Board with_any_edit(const Board& board, Random& random);

}  // namespace pincheck

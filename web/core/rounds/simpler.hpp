// Boards that may show a failure more simply, from the minimizer's passes.
#pragma once

#include "harness/subjects/faults/catalogue.hpp"
#include "web/core/rounds/record.hpp"

namespace pincheck::web {

// New ones with a smaller N or fewer pieces, the simplest first, that take at most so many bytes.
Input simpler_boards(const Board& board, const Record& record, std::size_t count,
                     std::size_t bytes);

// As far as the passes get with a fault in the program's place. That costs the visitor no round.
Board shrunk_for(const Fault& fault, Board board);

std::size_t text_size_of(const Board& board);

}  // namespace pincheck::web

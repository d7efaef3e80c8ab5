#pragma once

#include "solutions/solution.hpp"

namespace pincheck {

// Names the lines that do most of a solution's work on the board, or on its beginning if it takes
// longer than allowed. Nothing if its code cannot be observed.
std::optional<Sentence> remark_on_busy_lines(Solution& solution, const Board& board,
                                             Seconds allowed, const Deadline& deadline);

}  // namespace pincheck

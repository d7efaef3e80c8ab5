// A board with few empty cells has few games, and playing them beats mapping its tracks.
#pragma once

#include <optional>

#include "board/board.hpp"
#include "board/game.hpp"

namespace pincheck::engine {

// Nothing if there are too many starts, or if their games take more than a few steps for each cell.
std::optional<Best> best_of_few_games(const Board& board);

}  // namespace pincheck::engine

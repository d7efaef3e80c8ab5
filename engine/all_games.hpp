#pragma once

#include <span>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/retracer.hpp"

namespace pincheck::engine {

// Retraces every track that has an empty cell. `last_visits` is as Retracer wants it.
void play_all_games(const Board& board, std::span<Time> last_visits, Outcomes& outcomes);

}  // namespace pincheck::engine

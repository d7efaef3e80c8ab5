#pragma once

#include <span>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/retracer.hpp"
#include "engine/track_map.hpp"

namespace pincheck::engine {

// Retraces only the tracks that are long enough to beat the best so far. Rebuilds and uses up
// `map`. `last_visits` is as Retracer wants it, and the board has an empty cell.
Best find_best_game(const Board& board, std::span<Time> last_visits, TrackMap& map);

}  // namespace pincheck::engine

// Ways to make one game from another. They take an isolated game; what they give must be isolated
// again.
#pragma once

#include "harness/generators/canvas.hpp"
#include "harness/generators/games/walk.hpp"

namespace pincheck {

// The game finished at that visit, or at the first one after it that allows it. A loop is closed
// through a wormhole. Nothing if it cannot be finished in that way.
std::optional<Game> cut_at(const Game& game, const Walk& walk, std::size_t visit, Finish finish,
                           Random& random);

// The start and the first visits are decided, and the other cells open.
Canvas canvas_with(const Game& game, const Walk& walk, std::size_t visits, Random& random);

// The rest of the game, from that visit on. On a triangle's cell, a loop comes home across its
// start.
std::optional<Game> started_at(const Game& game, const Visit& visit);

// One small change, anywhere along the path. It may well change nothing.
Game edited(const Game& game, Random& random);

// An isolated game is alone among squares, and some faults need it to have company: pieces that it
// never meets, or another game that leaves something behind for it. It may no longer decide the
// answer.
Board with_company(const Game& game, Random& random);

}  // namespace pincheck

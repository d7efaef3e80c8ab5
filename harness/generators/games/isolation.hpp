// Makes one game decide its board's answer. Only the maximum is printed, so a rare game is of no
// use among better ones.
#pragma once

#include <optional>

#include "harness/generators/edits.hpp"
#include "harness/generators/games/walk.hpp"

namespace pincheck {

// The start and the cells of those visits, with the filler in all others.
Grid path_on(Tile filler, const Game& game, std::span<const Visit> visits);

// Keeps the game's cells and fills the rest with squares. The starts that remain lie on its path,
// and a black hole at each open end of its track keeps them from scoring double. So no game scores
// more, unless this one scores under 2. The board grows by a row and a column if there is no room
// for those black holes.
Game isolated(const Game& game);

// Keeps the pieces that the game touches, and its black holes, on an otherwise empty board.
Game bare(const Game& game);

// The same pieces in the same order, isolated somewhere on a board of that size: moved as they are,
// or with lines inserted or removed between them. Nothing if they do not fit.
enum class Spacing { kept, spread, squeezed };
std::optional<Game> placed(const Game& game, int size, Spacing spacing, Random& random);

// The smallest size on which an isolated game can be placed, once squeezed.
int tightest_size(const Game& game);

Game turned(const Game& game, Symmetry symmetry);

}  // namespace pincheck

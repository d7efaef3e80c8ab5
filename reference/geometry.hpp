// How a ball moves and bounces, worked out from the shapes. There is deliberately no table of
// turns here: the other engine has one, and the two must not be able to share a typo.
#pragma once

#include "board/game.hpp"
#include "board/tile.hpp"

namespace pincheck::reference {

// The next cell in that heading. It may be off the board.
Position ahead(Position position, Heading heading);

Heading opposite(Heading heading);

// The heading with which a ball leaves a block that it entered with the given one.
Heading bounce(Tile block, Heading heading);

}  // namespace pincheck::reference

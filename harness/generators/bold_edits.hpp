// Changes to a whole board at once. A quantity that grows with the area hardly moves by one cell,
// so a search that can afford only hundreds of large boards needs these. All keep a board
// judge-legal.
#pragma once

#include "board/board.hpp"
#include "harness/generators/random.hpp"

namespace pincheck {

// Without wormholes that lack a twin or black holes beyond the judge's number, and with a start.
Board made_legal(Grid grid, Random& random);

// Its own pattern, continued.
Board repeated_to(int size, const Board& board, Random& random);

// The result has the given size.
Board with_a_bold_edit(const Board& board, int size, Random& random);

// Another tile on the path of one of its best games, so that the answer is likely to change.
Board with_a_good_game_changed(const Board& board, Random& random);

// A corner or a room is walled off for a game that beats the others by a point or two. The rest of
// the board then looks better by most estimates, and the game may lie anywhere in a table. The
// board stays as it is if there is no room.
Board with_a_narrow_winner(const Board& board, Random& random);

}  // namespace pincheck

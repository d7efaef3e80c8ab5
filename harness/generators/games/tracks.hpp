// A track is the whole course that a ball would run if its start did not stop it. Optimized
// solutions work on tracks, not on games.
#pragma once

#include "board/board.hpp"

namespace pincheck {

// Of those that cross an empty cell. A track and its reverse count as one.
struct Tracks {
  int count = 0;
  // The way back from a flat face counts too.
  int most_steps = 0;
  int most_hits = 0;
};

Tracks tracks_of(const Board& board);

// The stretches of empty cells between pieces, along the rows and along the columns.
int runs_of(const Board& board);

}  // namespace pincheck

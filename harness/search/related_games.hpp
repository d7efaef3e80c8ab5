// The games that the laws relate to each other.
#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck {

// Some starts of a board.
struct Games {
  Board board;
  std::vector<Start> starts;
};

Games all_games(Board board);

// The same games on a changed board.
Games rotated(const Games& games);
Games mirrored(const Games& games);
Games renumbered(const Games& games);
Games framed(const Games& games);
Games stretched(const Games& games);

// Those that meet a flat face or the wall, and what they must come to: 2k + 1 after k hits.
Games turned_back(const Games& games);
std::vector<Result> retraced(const Games& turned_back);

// Those that get home without turning back, and the same played backwards.
Games looping(const Games& games);
Games backwards(const Games& looping);

}  // namespace pincheck

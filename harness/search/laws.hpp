// Laws that hold for every game. They check one engine without the other, so a mistake that both
// share still shows. properties/laws.cpp states them in these words.
#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck {

inline constexpr int max_law_size = 10;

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

// Both throw Breakdown if the subject gives no answer.
Answer answer_of(Subject& subject, const Board& board);
std::vector<Result> results_of(Subject& subject, const Games& games);

// The boards that the laws compare a board with.
Input images_of(const Board& board);

// Tries every law, and reading what was written, on a subject that shows every start.
std::optional<Failure> broken_law(Subject& subject, const Board& board);

}  // namespace pincheck

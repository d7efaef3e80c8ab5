// The plain facts about a failure that a fault may depend on: which tiles there are, and what the
// ball does in the game that goes wrong.
#pragma once

#include <bitset>
#include <span>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "harness/subjects/verdict.hpp"

namespace pincheck {

using Conditions = std::bitset<128>;

// Where the failure points at no game, any game of the board may be the one.
Conditions conditions_of(std::span<const Board> input, const Failure& failure);

// A board's answer is too low, so its best game has gone wrong.
bool is_too_low(const Failure& failure);

// That there is a block, a wormhole, and a black hole.
Conditions kinds_of_pieces();

// Those that are about what a ball does, and not about what lies on the board.
Conditions events_of_games();

inline bool includes(const Conditions& all, const Conditions& some) { return (some & ~all).none(); }

// They are stored by name, so that a later release may have others. Unknown names are dropped.
std::vector<std::string> names_of(const Conditions& conditions);
Conditions conditions_named(std::span<const std::string> names);

}  // namespace pincheck

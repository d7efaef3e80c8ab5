// Finds the game that goes wrong on a board, where the subject shows only the maximum.
#pragma once

#include "harness/search/examination/examination.hpp"

namespace pincheck {

// Of the failing case, once the finding has its examination. Nothing if no game can be blamed.
std::optional<WrongGame> wrong_game_of(Subject& subject, const Finding& finding);

// Of the board that shows a broken rule.
std::optional<WrongGame> wrong_game_of(const BrokenRule& rule);

}  // namespace pincheck

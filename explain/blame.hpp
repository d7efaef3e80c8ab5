// Finds the game that goes wrong on a board, where the subject shows only the maximum.
#pragma once

#include "explain/examination.hpp"

namespace pincheck {

// Of the failing case. Nothing if no game can be blamed. A subject that shows only the maximum must
// have been examined.
std::optional<WrongGame> wrong_game_of(Subject& subject, const Finding& finding,
                                       const std::optional<Examination>& examination,
                                       const Deadline& deadline);

// Of a board that shows the mistake by that reply.
std::optional<WrongGame> wrong_game_of(const Mistake& mistake, const Board& board,
                                       const Reply& reply);

}  // namespace pincheck

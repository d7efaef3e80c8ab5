// Which cases each round has. A program that stops ends its round, so those come first that are
// least likely to stop it.
#pragma once

#include "solutions/suite.hpp"
#include "web/core/rounds/evidence.hpp"

namespace pincheck::web {

inline constexpr std::size_t max_rounds = 3;

Input first_round(const Suites& suites);

// Once something has failed. Empty if there is to be no further round.
Input next_round(const Record& record, const Evidence& evidence);

}  // namespace pincheck::web

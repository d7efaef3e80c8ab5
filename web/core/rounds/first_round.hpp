#pragma once

#include "board/board.hpp"

namespace pincheck::web {

// Questions that bring in the situations a few at a time, so that the place where a program stops
// says much. Then the small suite, less as many of its spare boards as the questions need room.
Input first_round(const Input& small_suite);

}  // namespace pincheck::web

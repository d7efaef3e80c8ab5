// Changes that mean something in the game. A flipped byte mostly changes a cell that no ball
// visits.
#pragma once

#include "board/board.hpp"
#include "harness/generators/random.hpp"

namespace pincheck::fuzz {

// Both give inputs that can be encoded.
Input mutate(Input cases, Random& random);
Input cross_over(Input cases, const Input& other, Random& random);

}  // namespace pincheck::fuzz

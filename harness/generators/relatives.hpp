// Boards so like each other that a cache whose key leaves something out takes one for the other.
#pragma once

#include "harness/generators/families.hpp"

namespace pincheck {

// A few judge-legal ones, mostly with different answers.
Input near_relatives(Random& random, SizeRange sizes);

}  // namespace pincheck

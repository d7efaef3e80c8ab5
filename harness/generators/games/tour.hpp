#pragma once

#include "harness/generators/families.hpp"

namespace pincheck {

// Four boards of that size. The best game of each hits another wall, from another corner.
Input with_each_wall_and_corner(Random& random, int size);

}  // namespace pincheck

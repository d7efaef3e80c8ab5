#pragma once

#include "explain/situations.hpp"
#include "explain/slips.hpp"

namespace pincheck {

// What a subject gets wrong, as far as that is known.
struct Mistake {
  int situation = 0;
  // What it does instead, if that accounts for every reply in which no other mistake has a part.
  const Slip* slip = nullptr;
};

// "At block 4, a ball heading right should go up; yours goes down."
std::string describe(const Mistake& mistake);

}  // namespace pincheck

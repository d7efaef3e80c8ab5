// Where the boards for testing a solution come from, cheapest first.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/solution/solution.hpp"

namespace pincheck {

struct Stage {
  std::string name;
  Build build = Build::optimized;
  // The next few cases that belong together; none when the stage is complete.
  std::function<Input()> next;
  // Its share of each round.
  double weight = 1;
  // Each draw gets a process of its own.
  bool runs_alone = false;
};

// `regressions` are inputs on which other solutions have failed.
std::vector<Stage> make_stages(std::uint64_t seed, std::vector<Input> regressions);

}  // namespace pincheck

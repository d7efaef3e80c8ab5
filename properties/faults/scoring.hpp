// How quickly generated boards expose each catalogued fault.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "properties/faults/catalogue.hpp"
#include "properties/generators/families.hpp"
#include "support/time.hpp"

namespace pincheck {

// A way of looking for faults.
struct Method {
  std::string_view name;
  Recipe recipe;
  View view;
};

// Our mix seeing every start, our mix seeing the maximum, and plain random boards of N 5 to 10
// seeing the maximum, as a hand-written stress test does.
std::array<Method, 3> scoring_methods();

struct Score {
  int seeds = 0;
  int found = 0;
  // Nothing where the seed in question never found it.
  std::optional<int> median_boards;
  std::optional<int> worst_boards;
  std::optional<Seconds> median_time;
};

// Tries the seeds from `first_seed` on, each on at most `max_boards` boards.
Score score_fault(const Fault& fault, const Method& method, std::uint64_t first_seed, int seeds,
                  int max_boards);

}  // namespace pincheck

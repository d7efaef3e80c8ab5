// "The check passes for all inputs", as a RapidCheck property. This is the only place that includes
// RapidCheck's headers, which take a quarter of a minute to compile.
#pragma once

#include <cstdint>
#include <optional>

#include "properties/generators/families.hpp"
#include "properties/minimizer/minimize.hpp"

namespace pincheck {

struct Trial {
  Recipe recipe;
  std::uint64_t seed = 0;
  int tests = 1;
  // One RapidCheck test is a whole judge's file, so that faults can span cases.
  std::size_t cases_per_test = judge_case_count;
};

// Generates with our families, and shrinks with our minimizer. Without `shrinking`, the finding is
// the failing input as it was generated.
std::optional<Finding> falsify(Check& check, const Trial& trial,
                               const std::optional<MinimizeOptions>& shrinking = MinimizeOptions{});

}  // namespace pincheck

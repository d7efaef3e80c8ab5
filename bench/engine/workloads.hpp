// The boards that the benchmarks run on, from the one set of generators.
#pragma once

#include <array>
#include <string_view>

#include "harness/generators/shapes.hpp"

namespace pincheck::engine::bench {

struct Workload {
  std::string_view name;
  Board (*make)(Random& random, int size);
};

template <int percent>
Board blocks(Random& random, int size) {
  return shapes::with_blocks(random, size, 10 * percent);
}

// Random blocks at four densities, the serpentine, and then the boards that suit the engine least.
inline constexpr std::array<Workload, 7> workloads{{
    {"blocks-2", blocks<2>},
    {"blocks-10", blocks<10>},
    {"blocks-30", blocks<30>},
    {"blocks-70", blocks<70>},
    {"serpentine", shapes::serpentine_of_rows},
    {"weave", shapes::weave},
    {"packed", shapes::packed},
}};

}  // namespace pincheck::engine::bench

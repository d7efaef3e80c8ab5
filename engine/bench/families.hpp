// The boards that the benchmarks run on.
#pragma once

#include <random>
#include <span>
#include <string_view>

#include "board/board.hpp"

namespace pincheck::engine::bench {

using Random = std::mt19937;

struct Family {
  std::string_view name;
  // Takes a size of at least 5.
  Board (*make)(int size, Random& random);
};

// Random blocks at four densities, the serpentine, and then the boards that suit the engine least.
std::span<const Family> families();

}  // namespace pincheck::engine::bench

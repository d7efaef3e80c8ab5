// What the properties of this process run on. The test programs and crosscheck's workers differ
// only in what they put here.
#pragma once

#include "harness/generators/families.hpp"
#include "harness/search/check.hpp"

namespace pincheck {

struct PropertySetup {
  // The table engine, or what stands in its place.
  Subject* subject = nullptr;
  Recipe recipe{{1, judge_max_size}, nullptr, true};
  std::int64_t effort = effort::quick;
  // Hears of each input that is drawn, before a property gets it. The last one is the
  // counterexample, even if the process dies of it.
  std::function<void(std::span<const Board>)> on_draw;
  // Counts what is compared with the reference.
  Tally* tally = nullptr;
  // How many tests RapidCheck gives a property, and how many times its usual time a search gets.
  std::uint64_t tests = 1;
  double depth = 1;
};

PropertySetup& setup();

// How many cases a list has in the engines' properties.
inline constexpr std::size_t cases_per_list = 10;

}  // namespace pincheck

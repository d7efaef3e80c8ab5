// What `crosscheck` runs: the properties, as one more source for the search.
#pragma once

#include "harness/generators/families.hpp"
#include "harness/search/sources/source.hpp"
#include "harness/subjects/in_process.hpp"

namespace pincheck {

struct PropertyPlan {
  // What stands in the table engine's place.
  InProcess code;
  std::uint64_t seed = 0;
  // By default N is 1 to 100, with a few boards up to 1000.
  std::optional<SizeRange> sizes;
  const Family* family = nullptr;
  std::vector<Input> regressions;
};

// The properties, and every stage unless the plan chooses sizes or a family. The properties run in
// forks of this process: RapidCheck is not thread-safe, and an engine that crashes or spins then
// takes only a worker with it.
std::vector<Source> crosscheck_sources(const PropertyPlan& plan);

}  // namespace pincheck

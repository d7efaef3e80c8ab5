// The properties as a source for a search, which is what `crosscheck` runs.
#pragma once

#include "harness/generators/families.hpp"
#include "harness/search/source.hpp"
#include "harness/subjects/in_process.hpp"

namespace pincheck {

struct PropertyPlan {
  // What stands in the table engine's place.
  InProcess code;
  std::uint64_t seed = 0;
  // By default N is 1 to 100, with a few boards up to 1000.
  std::optional<SizeRange> sizes;
  const Family* family = nullptr;
};

// Each task runs some properties in a fork of this process. RapidCheck is not thread-safe, and an
// engine that crashes or spins then takes only a worker with it.
Source properties_in_workers(const PropertyPlan& plan);

}  // namespace pincheck

// How many boards a search takes to expose a catalogued fault.
#pragma once

#include "harness/search/sources/source.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {

// A way of looking for faults.
struct Method {
  std::string_view name;
  View view;
  std::function<std::vector<Source>(const InProcess& subject, std::uint64_t seed)> sources;
  int max_boards = 0;
};

struct Score {
  int seeds = 0;
  int found = 0;
  // Nothing where the seed in question never found it.
  std::optional<int> median_boards;
  std::optional<int> worst_boards;
  std::optional<Seconds> median_time;
};

// Tries the seeds from `first_seed` on.
Score score_fault(const Fault& fault, const Method& method, std::uint64_t first_seed, int seeds);

}  // namespace pincheck

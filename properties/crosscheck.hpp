#pragma once

#include <cstdint>

#include "properties/generators/families.hpp"
#include "properties/search.hpp"

namespace pincheck {

struct CrosscheckPlan {
  std::uint64_t seed = 0;
  // The run ends at whichever comes first.
  std::uint64_t boards = UINT64_MAX;
  Seconds time = forever;
  // By default N is 1 to 100, with a few boards up to 1000.
  std::optional<SizeRange> sizes;
  const Family* family = nullptr;
};

// Runs the RapidCheck properties on generated boards: agreement on all of them, the laws and the
// round trip on a share.
SearchResult crosscheck(const CrosscheckPlan& plan, const SearchOptions& options);

// Compares on the cases that `next_case` gives: on every start, unless a board is far beyond the
// judge's size.
SearchResult crosscheck_cases(const std::function<std::optional<Board>()>& next_case,
                              const SearchOptions& options);

}  // namespace pincheck

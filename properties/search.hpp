// What crosscheck and sweep have in common: many threads look for the first failing input.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "properties/agreement.hpp"
#include "properties/minimizer/minimize.hpp"
#include "properties/rule_events.hpp"

namespace pincheck {

struct SearchOptions {
  Subject subject = table_engine();
  View view = View::every_start;
  int jobs = 1;
  std::function<void(const Tally&)> on_progress;
  MinimizeOptions minimizing;
};

struct SearchResult {
  // Up to the first failure; the same for any number of jobs.
  Tally tally;
  std::uint64_t law_boards = 0;
  RuleCoverage coverage;
  std::optional<Finding> finding;
  // Without minimizing.
  Seconds time{0};
  bool was_interrupted = false;
};

// One thread's share of a search, and what it came to.
struct Leg {
  Tally tally;
  std::uint64_t law_boards = 0;
  RuleCoverage coverage;
  std::optional<FailingInput> failing;
  // The check with which to minimize `failing`.
  std::shared_ptr<Check> check;
};

// Runs the legs that `next_leg` hands out, until there are no more or one fails, and minimizes.
SearchResult search(const SearchOptions& options,
                    const std::function<std::optional<std::function<Leg()>>()>& next_leg);

// A leg that compares the subject with the reference on the given cases, in one session.
Leg compare_cases(const SearchOptions& options, Input cases, std::int64_t step_effort);

}  // namespace pincheck

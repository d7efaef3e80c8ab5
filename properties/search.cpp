#include "properties/search.hpp"

#include "support/in_order.hpp"
#include "support/interrupt.hpp"

namespace pincheck {

SearchResult search(const SearchOptions& options,
                    const std::function<std::optional<std::function<Leg()>>()>& next_leg) {
  SearchResult result;
  Leg failed;
  const Timer timer;
  const auto run_leg = [](const std::function<Leg()>& leg, int) {
    throw_if_interrupted();
    return leg();
  };
  const auto add_up = [&](Leg& leg) {
    result.tally += leg.tally;
    result.law_boards += leg.law_boards;
    result.coverage += leg.coverage;
    if (options.on_progress) options.on_progress(result.tally);
    if (leg.failing) failed = std::move(leg);
    return !failed.failing;
  };
  try {
    run_in_order(options.jobs, next_leg, run_leg, add_up);
  } catch (const Interrupted&) {
    // What has been added up so far is the result.
  }
  result.time = timer.elapsed();
  if (failed.failing)
    result.finding = minimize(*std::move(failed.failing), *failed.check, options.minimizing);
  result.was_interrupted = interrupted();
  return result;
}

Leg compare_cases(const SearchOptions& options, Input cases, std::int64_t step_effort) {
  const auto check = std::make_shared<Agreement>(options.subject, options.view, step_effort);
  std::optional<Failure> failure = check->run(cases);
  Leg leg{.tally = check->take_tally(), .check = check};
  if (failure) leg.failing = {std::move(cases), *std::move(failure)};
  return leg;
}

}  // namespace pincheck

#include "harness/subjects/process/pace.hpp"

#include <algorithm>

#include "engine/solver.hpp"

namespace pincheck {
namespace {

constexpr int max_small_size = 24;

// In steps.
constexpr double cost_of_a_case = 300;
constexpr double cost_of_a_cell = 15;
constexpr double cost_of_a_start = 4;

// A rate from less than this is mostly noise.
constexpr double min_large_steps = 500'000;

// Until a run has finished, the program may just be slow to start.
constexpr Seconds first_suspicion{1};
constexpr Seconds first_certainty{8};

}  // namespace

Workload workload_of(std::span<const Board> cases, const Traits& subject) {
  Workload total;
  engine::Solver solver;
  Outcomes outcomes;
  for (const Board& board : cases) {
    const double starts = all_headings.size() * board.count(Tile::empty);
    long long steps = 0;
    if (!subject.is_table_engine) {
      solver.play_all(board, outcomes);
      for (const Outcome& outcome : outcomes.entries()) steps += outcome.steps;
    }
    (board.size() <= max_small_size ? total.small : total.large) +=
        steps + cost_of_a_case + cost_of_a_cell * board.cell_count() + cost_of_a_start * starts;
    total.clearing += starts * board.cell_count();
  }
  return total;
}

Estimate with_time_limits(Estimate estimate) {
  estimate.suspicious = Seconds{0.03} + 4 * estimate.startup + 6 * estimate.work;
  estimate.certain = Seconds{0.7} + 10 * estimate.startup + 20 * estimate.work;
  return estimate;
}

void Pace::learn(const Workload& workload, Seconds taken) {
  const Seconds working = std::max(taken - startup_.value_or(Seconds{0}), taken / 4);
  startup_ = std::min(startup_.value_or(taken), taken);
  max_clearing_rate_ = std::min(max_clearing_rate_, taken / std::max(1.0, workload.clearing));
  const double steps = workload.small + workload.large;
  const bool is_large = workload.large > workload.small;
  // A run that is nearly all start-up says nothing about speed, unless it shows more speed.
  if (is_large ? steps < min_large_steps
               : taken < 2 * *startup_ && working > estimate(workload).work) {
    return;
  }
  Rate& rate = is_large ? large_ : small_;
  rate = {rate.time + working, rate.steps + steps};
}

Estimate Pace::estimate(const Workload& workload) const {
  const Seconds small_rate = small_.time / small_.steps;
  const Seconds large_rate = large_.steps > 0 ? large_.time / large_.steps : small_rate;
  const Seconds startup = startup_.value_or(Seconds{0});
  Estimate estimate =
      with_time_limits({startup, workload.small * small_rate + workload.large * large_rate});
  // Certainty allows for a program that wastes time in every known way.
  const Seconds slowest = (workload.small + workload.large) * std::max(small_rate, large_rate);
  estimate.certain =
      with_time_limits({startup, slowest + workload.clearing * max_clearing_rate_ / 4}).certain;
  if (!startup_) {
    estimate.suspicious += first_suspicion;
    estimate.certain += first_certainty;
  }
  return estimate;
}

}  // namespace pincheck

#include "harness/subjects/process/pace.hpp"

#include <algorithm>

namespace pincheck {
namespace {

// A guess counts as much as a run of this many steps.
constexpr double weight_of_a_guess = 1000;

// A rate from less than this is mostly noise.
constexpr double min_large_steps = 500'000;

// A run that takes this many times the expected work has spent it on something else than steps.
constexpr int surprising = 4;

}  // namespace

Pace::Pace(Seconds guess_for_a_step)
    : guess_(guess_for_a_step), small_{weight_of_a_guess * guess_, weight_of_a_guess} {}

void Pace::learn(const Workload& workload, Seconds work) {
  const Estimate expected = estimate(workload);
  const Seconds working = std::max(work - startup_.value_or(Seconds{0}), work / 4);
  startup_ = std::min(startup_.value_or(work), work);
  const bool is_mostly_startup = work < 2 * *startup_;
  const bool is_surprise = !is_mostly_startup && working > surprising * expected.work;
  if (is_surprise && workload.largest_size > 0)
    unexplained_factor_ *= std::max(1.0, working / expected.max_work);
  largest_size_ = std::max(largest_size_, workload.largest_size);
  for (std::size_t expense = 0; expense < expense_count; ++expense) {
    if (workload.expenses[expense] == 0) continue;
    Price& price = prices_[expense];
    const Seconds each = work / workload.expenses[expense];
    // If earlier runs left room for this price, the expense explains the surprise.
    price.is_paid |= is_surprise && price.most && each < 2 * *price.most;
    price.most = std::min(price.most.value_or(each), each);
  }

  const double steps = workload.small + workload.large;
  const bool is_large = workload.large > workload.small;
  // A run that is nearly all start-up says nothing about speed, unless it shows more speed.
  if (is_large ? steps < min_large_steps : is_mostly_startup && working > expected.work) return;
  const Seconds unexplained = working - for_paid_expenses(workload);
  Rate& rate = is_large ? large_ : small_;
  rate = {rate.work + std::max(unexplained, std::min(working, for_steps(workload))),
          rate.steps + steps};
}

Estimate Pace::estimate(const Workload& workload) const {
  Estimate estimate{.startup = startup_.value_or(Seconds{0}),
                    .work = std::max(for_steps(workload), for_paid_expenses(workload)),
                    .max_work = for_steps(workload),
                    .is_guess = !startup_ || workload.largest_size > largest_size_};
  for (std::size_t expense = 0; expense < expense_count; ++expense)
    estimate.max_work += workload.expenses[expense] * prices_[expense].most.value_or(guess_);
  if (workload.largest_size > 0) estimate.max_work *= unexplained_factor_;
  return estimate;
}

Seconds Pace::for_steps(const Workload& workload) const {
  const Seconds small_rate = small_.work / small_.steps;
  const Seconds large_rate = large_.steps > 0 ? large_.work / large_.steps : small_rate;
  return workload.small * small_rate + workload.large * large_rate;
}

// Each price is a bound that could account for a whole run, so they are not added up.
Seconds Pace::for_paid_expenses(const Workload& workload) const {
  Seconds dearest{0};
  for (std::size_t expense = 0; expense < expense_count; ++expense) {
    if (prices_[expense].is_paid)
      dearest = std::max(dearest, workload.expenses[expense] * *prices_[expense].most);
  }
  return dearest;
}

}  // namespace pincheck

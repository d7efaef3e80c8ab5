#include "fuzz/target/fresh_boards.hpp"

#include <algorithm>

#include "fuzz/target/encoding.hpp"
#include "harness/subjects/process/workload.hpp"

namespace pincheck::fuzz {
namespace {

constexpr Seconds time_for_an_input{0.1};

// Any subject can afford this many steps. The limit grows only so much at once.
constexpr double first_limit = 1e6;
constexpr double max_growth = 16;

// An input that is quicker than this is charged by its size alone, so that the clock's noise does
// not change which inputs a seed gives.
constexpr Seconds quick_input = time_for_an_input / 4;
constexpr Seconds time_to_make{100e-6};
constexpr Seconds time_for_a_cell{0.2e-6};

}  // namespace

FreshBoards::FreshBoards(Traits subject, int max_size, std::uint64_t seed)
    : subject_(std::move(subject)), max_size_(max_size), affordable_(first_limit) {
  // This process is one long run as it is, and one build.
  subject_.domain.keeps_history = false;
  for (Stage& stage : all_stages({subject_.domain, seed})) {
    if (stage.build == Build::optimized) accounts_.push_back({std::move(stage)});
  }
}

Input FreshBoards::next(Random& random) {
  last_.reset();
  const auto account = std::ranges::min_element(
      accounts_, {}, [](const Account& each) { return each.charged / each.stage.weight; });
  Input cases = account->stage.draw();
  if (cases.empty()) {
    accounts_.erase(account);
    return {};
  }
  if (cases.size() > max_encoded_cases) cases = {random.pick(cases)};
  account->charged += time_to_make + time_for_a_cell * cells_in(cases);
  if (std::ranges::max(cases, {}, &Board::size).size() > max_size_) return {};
  const Workload workload = workload_of(cases, subject_);
  const double steps = workload.small + workload.large;
  if (steps > affordable_) return {};
  last_ = {&*account, steps};
  return cases;
}

void FreshBoards::note_time(Seconds time) {
  if (!last_) return;
  if (time > quick_input) last_->account->charged += time;
  affordable_ =
      std::max(affordable_, last_->steps * std::min(max_growth, time_for_an_input / time));
  last_.reset();
}

}  // namespace pincheck::fuzz

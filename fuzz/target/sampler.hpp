#pragma once

#include <bit>

#include "harness/findings/conditions.hpp"
#include "support/time.hpp"

namespace pincheck::fuzz {

// Chooses the hits that are saved for triage. A rare fault beside a common one gives itself away by
// lacking something that all the hits before it had.
class Sampler {
 public:
  // Looking into hits takes at most that share of the time.
  explicit Sampler(double share = 0.1) : share_(share) {}

  // `number` counts the hits of its cause, from 1. The 1st, 4th, 16th and so on are always chosen.
  bool chooses(std::uint64_t number, const Input& cases, const Failure& failure) {
    const bool lacks_something = narrows_what_is_common(cases, failure);
    return lacks_something || (std::has_single_bit(number) && std::countr_zero(number) % 2 == 0);
  }

 private:
  bool narrows_what_is_common(const Input& cases, const Failure& failure) {
    if (spent_ > share_ * age_.elapsed()) return false;
    const Timer timer;
    const Conditions before = common_;
    common_ &= conditions_of(cases, failure);
    spent_ += timer.elapsed();
    return common_ != before;
  }

  double share_;
  Conditions common_ = Conditions().set();
  Timer age_;
  Seconds spent_{0};
};

}  // namespace pincheck::fuzz

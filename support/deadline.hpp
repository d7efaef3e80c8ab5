// Work is planned by counting, so that it goes the same way on any machine. The clock has one say:
// when the time that the user gave is over, whatever is running is cut short.
#pragma once

#include <algorithm>
#include <atomic>
#include <utility>

#include "support/time.hpp"

namespace pincheck {

// A moment on some clock. By default it never comes.
class Deadline {
 public:
  // For work that has nothing to show unless it is finished.
  struct Passed {};

  Deadline() = default;
  explicit Deadline(Seconds from_now, Clock clock = steady_time)
      : clock_(std::move(clock)), at_(from_now < forever ? clock_() + from_now : forever) {}

  Seconds left() const {
    if (is_cancelled_ != nullptr && *is_cancelled_) return Seconds{0};
    return at_ < forever ? std::max(at_ - clock_(), Seconds{0}) : forever;
  }
  bool has_passed() const { return left() <= Seconds{0}; }
  void throw_if_passed() const {
    if (has_passed()) throw Passed{};
  }

  // For a part of the work: that long from now, or after that share of what is left, but never
  // later.
  Deadline within(Seconds time) const {
    Deadline sooner(std::min(time, left()), clock_);
    sooner.is_cancelled_ = is_cancelled_;
    return sooner;
  }
  Deadline share(double part) const { return within(part * left()); }

  // The same, but it has also passed once the flag is set.
  Deadline unless(const std::atomic<bool>& is_cancelled) const {
    Deadline sooner = *this;
    sooner.is_cancelled_ = &is_cancelled;
    return sooner;
  }

  // Starts one on the same clock.
  Timer timer() const { return Timer(forever, clock_); }

 private:
  Clock clock_ = steady_time;
  Seconds at_ = forever;
  const std::atomic<bool>* is_cancelled_ = nullptr;
};

}  // namespace pincheck

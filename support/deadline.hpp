// Work is planned by counting, so that it goes the same way on any machine. The clock has one say:
// when the time that the user gave is over, whatever is running is cut short.
#pragma once

#include <algorithm>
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

  Seconds left() const { return at_ < forever ? std::max(at_ - clock_(), Seconds{0}) : forever; }
  bool has_passed() const { return left() <= Seconds{0}; }
  void throw_if_passed() const {
    if (has_passed()) throw Passed{};
  }

  // For a part of the work: that long from now, or after that share of what is left, but never
  // later.
  Deadline within(Seconds time) const { return Deadline(std::min(time, left()), clock_); }
  Deadline share(double part) const { return within(part * left()); }

  // Starts one on the same clock.
  Timer timer() const { return Timer(forever, clock_); }

 private:
  Clock clock_ = steady_time;
  Seconds at_ = forever;
};

}  // namespace pincheck

// Work is planned by counting, so that it goes the same way on any machine. The clock has one say:
// when the time that the user gave is over, whatever is running is cut short.
#pragma once

#include <utility>

#include "support/time.hpp"

namespace pincheck {

// Holds for this thread for as long as it lives. One inside another can only come sooner.
class Deadline {
 public:
  // Waiting for a compiler does not count against the time that the user gave.
  class Pause {
   public:
    Pause() = default;
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause() { paused += timer_.elapsed(); }

   private:
    Timer timer_;
  };

  // For work that has nothing to show unless it is finished.
  struct Passed {};

  // The steady clock without this thread's pauses.
  static Seconds now() { return steady_time() - paused; }

  explicit Deadline(Seconds from_now, Clock clock = now)
      : timer_(std::min(from_now, left()), std::move(clock)),
        outer_(std::exchange(nearest, this)) {}
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;
  ~Deadline() { nearest = outer_; }

  static Seconds left() { return nearest != nullptr ? nearest->timer_.left() : forever; }
  static bool has_passed() { return left() <= Seconds{0}; }
  static void throw_if_passed() {
    if (has_passed()) throw Passed{};
  }

 private:
  static inline thread_local const Deadline* nearest = nullptr;
  static inline thread_local Seconds paused{0};

  Timer timer_;
  const Deadline* outer_;
};

}  // namespace pincheck

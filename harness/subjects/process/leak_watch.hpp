#pragma once

#include <cstddef>

#include "support/time.hpp"

namespace pincheck {

// Tells which call leaked. LeakSanitizer stops the world for each look, so it is asked only after a
// call that left more memory in use, and within a small share of the time. Without it, or where it
// is turned off, nothing ever leaks.
class LeakWatch {
 public:
  void before_a_call();

  // If so, LeakSanitizer has printed its report. The leak may be of an earlier call.
  bool has_leaked();

  // The same, however much time the looks have taken.
  bool has_leaked_by_the_end();

 private:
  std::size_t bytes_before_ = 0;
  bool is_suspicious_ = false;
  Timer age_;
  Seconds spent_{0};
};

}  // namespace pincheck

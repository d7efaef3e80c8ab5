#pragma once

#include <chrono>
#include <limits>
#include <string>
#include <string_view>

namespace pincheck {

using Seconds = std::chrono::duration<double>;

inline constexpr Seconds forever{std::numeric_limits<double>::infinity()};

// Runs from its construction, against an optional budget.
class Timer {
 public:
  explicit Timer(Seconds budget = forever) : budget_(budget) {}

  Seconds elapsed() const { return std::chrono::steady_clock::now() - started_; }
  Seconds left() const { return std::max(budget_ - elapsed(), Seconds{0}); }
  bool expired() const { return elapsed() >= budget_; }

 private:
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  Seconds budget_;
};

// Reads "500ms", "30s", "10m", "8h", "2d", "1h30m" or a bare number of seconds. Throws UsageError.
Seconds parse_duration(std::string_view text);

// "12 ms", "3.4 s", "5 min 07 s", "8 h 00 min".
std::string describe(Seconds duration);

}  // namespace pincheck

#pragma once

#include <chrono>
#include <functional>
#include <limits>
#include <string>
#include <string_view>

#include "sentences/sentence.hpp"

namespace pincheck {

using Seconds = std::chrono::duration<double>;

inline constexpr Seconds forever{std::numeric_limits<double>::infinity()};

// Gives the time since some fixed moment. Tests put in one that they advance themselves.
using Clock = std::function<Seconds()>;

// It stands still while this process is stopped, frozen or blocked: that is, through any long
// stretch in which no thread computed or asked for the time.
Seconds steady_time();

// The processor time of the calling thread.
Seconds thread_time();

// Seconds since 1970, for what must be compared across runs and machines.
using Date = double;

inline Date current_date() {
  return Seconds{std::chrono::system_clock::now().time_since_epoch()}.count();
}

// "2026-03-14 09:26:53 UTC".
std::string describe_date(Date date);

// Runs from its construction, against an optional budget.
class Timer {
 public:
  explicit Timer(Seconds budget = forever, Clock clock = steady_time)
      : clock_(std::move(clock)), started_(clock_()), budget_(budget) {}

  Seconds elapsed() const { return clock_() - started_; }
  Seconds left() const { return std::max(budget_ - elapsed(), Seconds{0}); }
  bool expired() const { return elapsed() >= budget_; }

 private:
  Clock clock_;
  Seconds started_;
  Seconds budget_;
};

// Reads "500ms", "30s", "10m", "8h", "2d", "1h30m" or a bare number of seconds. Throws UsageError,
// which calls it `what`.
Seconds parse_duration(std::string_view text, std::string_view what = "the time");

// "12 ms", "3.4 s", "5 min 07 s", "8 h 00 min".
Sentence in_words(Seconds duration);
inline std::string describe(Seconds duration) { return in_words(duration).english(); }

}  // namespace pincheck

#include "support/time.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <pthread.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <mutex>

#include "support/errors.hpp"

namespace pincheck {
namespace {

// Whatever waits on purpose looks at the clock far more often than this.
constexpr Seconds longest_wait{0.25};

// Reading the processor time is a system call, so it is done only this often.
constexpr Seconds between_readings{0.02};

Seconds time_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return Seconds{time.tv_sec + time.tv_nsec / 1e9};
}

std::mutex clock_mutex;

}  // namespace

Seconds steady_time() {
  // A fork must not inherit the lock from a thread that it does not have.
  [[maybe_unused]] static const int registered = pthread_atfork(
      [] { clock_mutex.lock(); }, [] { clock_mutex.unlock(); }, [] { clock_mutex.unlock(); });
  const std::lock_guard lock(clock_mutex);
  const Seconds now = time_on(CLOCK_MONOTONIC);
  static Seconds last_reading = now;
  static Seconds last_cpu = time_on(CLOCK_PROCESS_CPUTIME_ID);
  static Seconds stopped{0};
  if (now - last_reading > between_readings) {
    const Seconds cpu = time_on(CLOCK_PROCESS_CPUTIME_ID);
    const Seconds idle = now - last_reading - std::max(cpu - last_cpu, Seconds{0});
    if (idle > longest_wait) stopped += idle - between_readings;
    last_reading = now;
    last_cpu = cpu;
  }
  return now - stopped;
}

Seconds thread_time() { return time_on(CLOCK_THREAD_CPUTIME_ID); }

Seconds parse_duration(std::string_view text, std::string_view what) {
  struct Unit {
    std::string_view suffix;
    double seconds;
  };
  static constexpr std::array<Unit, 6> units{
      {{"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}, {"", 1}}};

  double total = 0;
  std::string_view rest = text;
  while (!rest.empty()) {
    // The libc++ of the page has no from_chars for fractions.
    const std::string digits(rest.substr(0, rest.find_first_not_of("0123456789.")));
    char* end = nullptr;
    const double amount = std::strtod(digits.c_str(), &end);
    if (end == digits.c_str()) break;
    rest.remove_prefix(end - digits.c_str());
    const Unit& unit = *std::ranges::find_if(
        units, [&](const Unit& each) { return rest.starts_with(each.suffix); });
    rest.remove_prefix(unit.suffix.size());
    total += amount * unit.seconds;
    if (unit.suffix.empty()) break;
  }
  if (!rest.empty() || total <= 0 || !std::isfinite(total)) {
    throw UsageError(fmt::format("{} must be written like 30s, 10m or 8h, not \"{}\"", what, text));
  }
  return Seconds{total};
}

Sentence in_words(Seconds duration) {
  const double seconds = duration.count();
  if (seconds < 0.9995) return say("time.milliseconds", fmt::format("{:.0f}", seconds * 1000));
  if (seconds < 59.95) return say("time.seconds", fmt::format("{:.1f}", seconds));
  const long long whole = std::llround(seconds);
  if (whole < 3600) return say("time.minutes", whole / 60, fmt::format("{:02}", whole % 60));
  return say("time.hours", whole / 3600, fmt::format("{:02}", whole / 60 % 60));
}

std::string describe_date(Date date) {
  return fmt::format("{:%F %T} UTC", fmt::gmtime(static_cast<std::time_t>(date)));
}

}  // namespace pincheck

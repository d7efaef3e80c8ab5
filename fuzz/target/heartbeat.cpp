#include "fuzz/target/heartbeat.hpp"

#include <fmt/format.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdlib>
#include <ctime>

#include "fuzz/target/protocol.hpp"

namespace pincheck::fuzz {

std::optional<std::string> flag_value(Flags flags, std::string_view name) {
  for (const std::string_view flag : flags) {
    if (flag.starts_with(name)) return std::string(flag.substr(name.size()));
  }
  return std::nullopt;
}

Heartbeat::Heartbeat(Flags flags) {
  if (const auto seconds = flag_value(flags, protocol::seconds_flag))
    lifetime_ = parse_duration(*seconds);
  // libFuzzer's merge starts copies of the target, which must not outlive a killed campaign either.
  if (flag_value(flags, protocol::failures_flag)) prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void Heartbeat::count_execution() {
  ++executions_;
  if (!lifetime_) return;
  const Seconds now = timer_.elapsed();
  if (now < std::min(next_beat_, *lifetime_)) return;
  next_beat_ = now + Seconds{0.2};
  for (auto& [cause, hits] : hits_) {
    if (hits.total == hits.reported) continue;
    fmt::print(stderr, "{} {} {} {}\n", protocol::hits_line, hits.total - hits.reported,
               static_cast<int>(cause.kind), cause.ingredients);
    hits.reported = hits.total;
  }
  fmt::print(stderr, "{} {} {}\n", protocol::progress_line,
             static_cast<double>(std::clock()) / CLOCKS_PER_SEC, words_of(extent_));
  fmt::print(stderr, "{} {}\n", protocol::executions_line, executions_);
  if (now < *lifetime_) return;
  fmt::print(stderr, "{}\n", protocol::farewell_line);
  std::_Exit(0);
}

}  // namespace pincheck::fuzz

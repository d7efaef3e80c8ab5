// A target's side of the protocol.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "fuzz/target/extent.hpp"
#include "harness/findings/cause.hpp"
#include "support/time.hpp"

namespace pincheck::fuzz {

using Flags = std::span<char* const>;

// What follows the flag's name, if it was given.
std::optional<std::string> flag_value(Flags flags, std::string_view name);

// Reports executions, hits and progress a few times a second, and ends the process when its time is
// up.
class Heartbeat {
 public:
  explicit Heartbeat(Flags flags);

  void count_execution();

  // Gives how many there have been of that cause.
  std::uint64_t count_hit(const Cause& cause) { return ++hits_[cause].total; }

  Extent& extent() { return extent_; }

  // The next execution is then the end.
  void cut_life_short() { lifetime_ = Seconds{0}; }

 private:
  struct Hits {
    std::uint64_t total = 0;
    std::uint64_t reported = 0;
  };

  std::optional<Seconds> lifetime_;
  Timer timer_;
  Seconds next_beat_{0};
  std::uint64_t executions_ = 0;
  std::map<Cause, Hits> hits_;
  Extent extent_;
};

}  // namespace pincheck::fuzz

#pragma once

#include <atomic>

#include "fuzz/campaign/layout.hpp"
#include "support/time.hpp"

namespace pincheck::fuzz {

// Sees when no shard has had a new feature or finding for some time. It goes by a change in their
// counters, and so needs no clock that all machines share.
class QuietWatch {
 public:
  QuietWatch(const CampaignFolder& campaign, Seconds time, Clock clock = steady_time)
      : campaign_(campaign), time_(time), timer_(forever, std::move(clock)) {}

  // For one thread, about once a second.
  void look();

  // For any thread. Once true, it stays so.
  bool is_quiet() const { return is_quiet_; }

 private:
  const CampaignFolder& campaign_;
  Seconds time_;
  Timer timer_;
  Seconds last_look_{0};
  Seconds last_news_{0};
  std::uint64_t news_ = 0;
  std::atomic<bool> is_quiet_ = false;
};

}  // namespace pincheck::fuzz

#include "fuzz/campaign/quiet.hpp"

#include "fuzz/campaign/records.hpp"

namespace pincheck::fuzz {
namespace {

// Each of many shards reads the ledger of every other, so it does not do that every second.
constexpr int looks_in_a_quiet_time = 20;

std::uint64_t news_of(const CampaignFolder& campaign) {
  std::uint64_t news = 0;
  for (const ShardFolder& shard : campaign.shards()) {
    try {
      if (const std::optional<Ledger> ledger = read_ledger(shard.ledger())) news += ledger->news;
    } catch (const Damaged&) {
      // No shard that is running has such a ledger.
    }
  }
  return news;
}

}  // namespace

void QuietWatch::look() {
  const Seconds now = timer_.elapsed();
  if (time_ == forever || is_quiet_ ||
      now < std::min(last_look_ + time_ / looks_in_a_quiet_time, last_news_ + time_))
    return;
  last_look_ = now;
  if (const std::uint64_t news = news_of(campaign_); news != std::exchange(news_, news))
    last_news_ = now;
  is_quiet_ = now >= last_news_ + time_;
}

}  // namespace pincheck::fuzz

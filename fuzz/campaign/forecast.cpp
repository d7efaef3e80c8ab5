#include "fuzz/campaign/forecast.hpp"

#include <cmath>
#include <numbers>

namespace pincheck::fuzz {
namespace {

// Fewer would follow each burst, and more would lag behind a campaign that is running dry.
constexpr std::size_t discoveries_kept = 8;
constexpr std::size_t least_discoveries = 3;

// Features come in clumps, and a clump is one discovery.
constexpr double seconds_of_a_clump = 1;

// Each doubling of a campaign's time tends to bring as many discoveries as the one before. So their
// rate is some number over the time, and the latest ones give that number.
double discoveries_per_second(const Ledger& shard) {
  const std::vector<double>& times = shard.discoveries;
  if (times.size() < least_discoveries || shard.coverage.empty()) return 0;
  const double now = shard.coverage.back().seconds;
  const double since = std::max(times.front(), seconds_of_a_clump);
  return now > since ? (times.size() - 1) / std::log(now / since) / now : 0;
}

}  // namespace

void add_discovery(std::vector<double>& discoveries, double seconds) {
  if (!discoveries.empty() && seconds < discoveries.back() + seconds_of_a_clump) return;
  discoveries.push_back(seconds);
  if (discoveries.size() > discoveries_kept) discoveries.erase(discoveries.begin());
}

std::optional<Seconds> time_to_next_feature(std::span<const Ledger* const> shards) {
  double rate = 0;
  for (const Ledger* shard : shards) rate += discoveries_per_second(*shard);
  return rate > 0 ? std::optional(Seconds{std::numbers::ln2 / rate}) : std::nullopt;
}

}  // namespace pincheck::fuzz

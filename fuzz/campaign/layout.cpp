#include "fuzz/campaign/layout.hpp"

#include <fmt/format.h>

#include "fuzz/campaign/records.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {

fs::path WorkerFolder::failures(const std::string& subject) const {
  return root / "failures" / hex_digits(hash_bytes(subject), 8);
}

std::size_t WorkerFolder::count_failures() const {
  std::size_t count = 0;
  for (const fs::path& folder : folders_in(root / "failures")) count += files_in(folder).size();
  return count;
}

std::vector<WorkerFolder> ShardFolder::workers() const {
  std::vector<WorkerFolder> all;
  for (const fs::path& folder : folders_in(root / "workers")) all.push_back({folder});
  return all;
}

void ShardFolder::set_aside(const fs::path& file, const std::string& reason,
                            const Warn& warn) const {
  fs::create_directories(damaged());
  fs::path place = damaged() / file.filename();
  while (fs::exists(place)) place += "+";
  std::error_code already_moved;
  fs::rename(file, place, already_moved);
  warn(fmt::format("{} is damaged ({}); set aside as {}", file.string(), reason, place.string()));
}

CampaignFolder CampaignFolder::open(const fs::path& root) {
  CampaignFolder campaign(root);
  if (!campaign.has_sound_manifest() && campaign.shards().empty()) {
    throw UsageError(root.string() +
                     " is not a campaign: it has no campaign.json; `pincheck fuzz run` starts one");
  }
  return campaign;
}

CampaignFolder CampaignFolder::open_or_create(const fs::path& root, const Warn& warn) {
  CampaignFolder campaign(root);
  if (fs::exists(root) && !fs::is_directory(root))
    throw UsageError(root.string() + " is a file, but a campaign is a folder");
  // Asked first, since another shard may be writing a sound one at this moment.
  const bool had_manifest = fs::exists(campaign.manifest());
  if (campaign.has_sound_manifest()) return campaign;
  if (!had_manifest && fs::exists(campaign.findings()) && campaign.shards().empty()) {
    throw UsageError(root.string() + " holds findings, but is not a campaign; name a new folder");
  }
  if (had_manifest)
    ShardFolder{campaign.root()}.set_aside(campaign.manifest(), "it names no format", warn);
  write_file(campaign.manifest(), fmt::format("{{\"format\": {}}}\n", campaign_format));
  return campaign;
}

std::vector<ShardFolder> CampaignFolder::shards() const {
  std::vector<ShardFolder> all;
  for (const fs::path& folder : folders_in(root_ / "shards")) all.push_back({folder});
  return all;
}

bool CampaignFolder::has_sound_manifest() const {
  try {
    return is_record(manifest());
  } catch (const Damaged&) {
    return false;
  }
}

}  // namespace pincheck::fuzz

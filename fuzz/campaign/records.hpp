// The JSON files of a campaign, as values. Whatever reads one throws Damaged if it makes no sense,
// and UsageError if it is of a later format.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/campaign/layout.hpp"
#include "fuzz/target/extent.hpp"
#include "harness/findings/cause.hpp"
#include "support/time.hpp"

namespace pincheck::fuzz {

// What a campaign tests: somebody's target, a catalogued fault, or with neither the table engine.
struct CampaignSubject {
  fs::path target;
  std::string fault;

  // As findings call it.
  std::string name() const;
  std::string in_full() const { return target.empty() ? name() : target.string(); }
  bool operator==(const CampaignSubject&) const = default;
};

// A cause as met in one subject, and the name of the finding to which its hits were put down. The
// first release stored no name.
struct Signature {
  std::string subject;
  Cause cause;
  std::string finding;

  auto operator<=>(const Signature&) const = default;
};

struct Hits {
  std::uint64_t count = 0;
  std::optional<Date> first_seen;
  std::optional<Date> last_seen;

  Hits& operator+=(const Hits& other);
};

// Of the differential target. The time is that of all the shard's runs.
struct CoverageSample {
  double seconds = 0;
  int edges = 0;
  int features = 0;
};

// What one run of a shard has done. A ledger of the first release holds all the runs until then.
struct Ledger {
  // Both random. A run is counted once, however often its folder is copied or merged.
  std::string id;
  std::string shard_id;
  // Which of the shard's runs it is, from 1.
  int runs = 0;
  double seconds = 0;
  double cpu_seconds = 0;
  // By TargetKind.
  std::array<std::uint64_t, 2> executions{};
  std::vector<CoverageSample> coverage;
  // Of fuzzing, this run's and those before it.
  std::optional<double> seconds_since_new_feature;
  Extent extent;
  std::map<Signature, Hits> hits;
  // Of the run in progress.
  double executions_per_second = 0;
  std::optional<double> seconds_left;

  std::uint64_t total_executions() const { return executions[0] + executions[1]; }
};

// False if the file is not there. A damaged one, or one of a later format, throws.
bool is_record(const fs::path& file);

// Nothing if the campaign has not recorded one.
std::optional<CampaignSubject> read_subject(const CampaignFolder& campaign);
void write_subject(const CampaignFolder& campaign, const CampaignSubject& subject);

std::optional<Ledger> read_ledger(const fs::path& file);
void write_ledger(const fs::path& file, const Ledger& ledger);

}  // namespace pincheck::fuzz

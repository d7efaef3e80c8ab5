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
#include "harness/findings/finding.hpp"
#include "harness/subjects/named.hpp"
#include "support/time.hpp"

namespace pincheck::fuzz {

// Tells one build of one subject from any other.
inline std::string version_of(const std::string& subject, const Origin& origin) {
  return origin.hash + ' ' + subject;
}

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

// What features are counted by: libFuzzer or the search for their inputs, or the climb.
enum class Feedback { inputs, extremes };

// Of the subject, and not of the reader. The time is that of all the shard's runs.
struct CoverageSample {
  double seconds = 0;
  int edges = 0;
  int features = 0;
};

// Samples lie at least 3% apart in time, so a year's history is a few hundred of them.
void add_sample(std::vector<CoverageSample>& samples, const CoverageSample& latest);

// The board on which the subject worked most.
struct SlowestBoard {
  // In the judge's format.
  std::string input;
  double work = 0;
  // Sentences on its time and the subject's memory, once a run has ended with measuring them.
  std::vector<std::string> timing;
};

enum class RunEnding { time, quiet, finding, interrupt };

// As stored, in the order of RunEnding.
inline constexpr std::array<std::string_view, 4> run_ending_names{"time", "quiet", "finding",
                                                                  "interrupt"};

// How a run has ended.
struct RunResult {
  RunEnding ending = RunEnding::interrupt;
  bool has_failed = false;
  // Why the lack of a failure would be no pass.
  std::optional<std::string> no_verdict;
  // The names of the open findings that its baseline excuses.
  std::set<std::string> known;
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

  // The runs of earlier releases have no version, and none of the rest.
  std::string version;
  std::string shard_name;
  Date began = 0;
  Date saved = 0;
  // Nothing while it runs, or if it was killed.
  std::optional<RunResult> result;
  // These go on from run to run. The first two count by Feedback, and new features and findings.
  std::array<int, 2> features{};
  std::uint64_t news = 0;
  // When the latest new features came, in the time of the samples.
  std::vector<double> discoveries;
  // Only a shard's latest ledger keeps it.
  std::optional<SlowestBoard> slowest;

  std::uint64_t total_executions() const { return executions[0] + executions[1]; }
};

// False if the file is not there. A damaged one, or one of a later format, throws.
bool is_record(const fs::path& file);

// Nothing if the campaign has not recorded one.
std::optional<NamedSubject> read_subject(const CampaignFolder& campaign);
void write_subject(const CampaignFolder& campaign, const NamedSubject& subject);

std::optional<Ledger> read_ledger(const fs::path& file);
void write_ledger(const fs::path& file, const Ledger& ledger);

}  // namespace pincheck::fuzz

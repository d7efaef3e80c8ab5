// Every path of a campaign's folder. docs/formats.md draws the tree.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "support/errors.hpp"
#include "support/files.hpp"

namespace pincheck::fuzz {

inline constexpr int campaign_format = 1;

enum class TargetKind { differential, reader };
inline constexpr std::array all_target_kinds{TargetKind::differential, TargetKind::reader};

inline std::string name_of(TargetKind target) {
  return target == TargetKind::reader ? "reader" : "differential";
}

// A shard has a corpus for each target, and one of the boards that hold its search's records.
inline constexpr const char* extremes_corpus = "extremes";
inline constexpr std::array all_corpora{"differential", "reader", extremes_corpus};

// Where one worker process leaves things until its shard has taken them in.
struct WorkerFolder {
  fs::path root;

  fs::path new_inputs(const std::string& corpus) const { return root / "new" / corpus; }
  fs::path new_inputs(TargetKind target) const { return new_inputs(name_of(target)); }
  // A folder for each subject, so that a later run with another one cannot take them for its own.
  fs::path failures(const std::string& subject) const;
  std::size_t count_failures() const;
  fs::path input_list() const { return root / "inputs"; }
  // Of the last process that left a failure.
  fs::path log() const { return root / "last.log"; }
  fs::path journal() const { return root / "last.journal"; }
};

// Written only by the process that holds its lock.
struct ShardFolder {
  fs::path root;

  fs::path lock() const { return root / "lock"; }
  fs::path ledger() const { return root / "ledger.json"; }
  fs::path corpus(const std::string& name) const { return root / "corpus" / name; }
  fs::path corpus(TargetKind target) const { return corpus(name_of(target)); }
  fs::path damaged() const { return root / "damaged"; }
  // The names of the inputs that pruning has seen.
  fs::path examined(TargetKind target) const { return root / "examined" / name_of(target); }
  fs::path pruning() const { return root / "pruning"; }
  // Those of earlier runs; in the shard that `fuzz merge` writes, those of other campaigns.
  fs::path other_ledgers() const { return root / "ledgers"; }
  fs::path other_ledger(const std::string& id) const { return other_ledgers() / (id + ".json"); }
  // Written once all the starting inputs are in.
  fs::path seeded() const { return root / "seeded"; }
  // Of the subject that the workers last ran.
  fs::path subject_hash() const { return root / "subject-hash"; }
  // What the last run's subject was made of.
  fs::path makeup() const { return root / "makeup.json"; }
  WorkerFolder worker(int number) const { return {root / "workers" / std::to_string(number)}; }
  std::vector<WorkerFolder> workers() const;

  // Moves a file that cannot be read out of the way, and says so.
  void set_aside(const fs::path& file, const std::string& reason, const Warn& warn) const;
};

class CampaignFolder {
 public:
  static bool is_campaign(const fs::path& root) { return fs::exists(root / "campaign.json"); }

  // Both throw UsageError if it is no campaign, or one of a later format.
  static CampaignFolder open(const fs::path& root);
  static CampaignFolder open_or_create(const fs::path& root, const Warn& warn);

  const fs::path& root() const { return root_; }
  fs::path manifest() const { return root_ / "campaign.json"; }
  fs::path findings() const { return root_ / "findings"; }
  fs::path coverage() const { return root_ / "coverage"; }
  fs::path report() const { return root_ / "report.html"; }
  ShardFolder shard(const std::string& name) const { return {root_ / "shards" / name}; }
  std::vector<ShardFolder> shards() const;

 private:
  explicit CampaignFolder(const fs::path& root) : root_(fs::absolute(root).lexically_normal()) {}

  bool has_sound_manifest() const;

  fs::path root_;
};

}  // namespace pincheck::fuzz

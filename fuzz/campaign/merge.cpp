#include "fuzz/campaign/merge.hpp"

#include <algorithm>
#include <set>

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/status.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

std::size_t merge_inputs(const CampaignFolder& into, const ShardFolder& shard,
                         const CampaignFolder& from, TargetKind target, const Warn& warn) {
  std::set<std::string> present;
  for (const fs::path& file : all_inputs(into, target)) present.insert(file.filename());
  std::size_t added = 0;
  const auto add = [&](const std::string& bytes) {
    throw_if_interrupted();
    if (present.insert(corpus_name_of(bytes)).second && add_to_corpus(shard.corpus(target), bytes))
      ++added;
  };
  for (const fs::path& file : all_inputs(from, target)) {
    const std::optional<std::string> bytes = read_if_present(file);
    if (bytes && file.filename() == corpus_name_of(*bytes)) {
      add(*bytes);
    } else if (bytes) {
      warn(file.string() + " is damaged (its bytes do not match its name) and is left out");
    }
  }
  // A run that was killed has not taken in its last inputs.
  for (const ShardFolder& theirs : from.shards()) {
    for (const WorkerFolder& worker : theirs.workers()) {
      for (const fs::path& file : entries_of(worker.new_inputs(target))) {
        if (const std::optional<std::string> bytes = read_if_present(file)) add(*bytes);
      }
      if (target == TargetKind::differential && worker.count_failures() > 0) {
        warn(worker.root.string() +
             " holds failures that await triage; resume that campaign, then merge again");
      }
    }
  }
  return added;
}

std::size_t merge_findings(const CampaignFolder& into, const CampaignFolder& from,
                           const Warn& warn) {
  const std::vector<StoredFinding> present = read_findings(into, warn);
  std::size_t added = 0;
  for (const StoredFinding& finding : read_findings(from, warn)) {
    if (std::ranges::count(present, finding.signature, &StoredFinding::signature) > 0) continue;
    FolderContents contents;
    // Replay commands name the folder that they are in.
    for (const fs::path& file : entries_of(finding.folder))
      contents[file.filename()] = replaced(read_file(file), from.findings(), into.findings());
    if (publish_folder(into.findings() / finding.folder.filename(), contents)) ++added;
  }
  return added;
}

std::size_t merge_ledgers(const CampaignFolder& into, const ShardFolder& shard,
                          const CampaignFolder& from, const Warn& warn) {
  const std::vector<Ledger> present = read_ledgers(into, warn);
  std::size_t added = 0;
  for (const Ledger& ledger : read_ledgers(from, warn)) {
    const auto same = std::ranges::find(present, ledger.id, &Ledger::id);
    if (same != present.end() && same->seconds >= ledger.seconds) continue;
    write_ledger(shard.merged_ledgers() / (ledger.id + ".json"), ledger);
    ++added;
  }
  return added;
}

}  // namespace

MergeCount merge(const CampaignFolder& into, std::span<const CampaignFolder> others,
                 const Warn& warn) {
  const ShardFolder shard = into.shard("merged");
  const std::optional<Descriptor> lock = try_lock(shard.lock());
  if (!lock) throw UsageError("another merge into " + into.root().string() + " is running");
  set_aside_damaged_inputs(shard, warn);
  MergeCount count;
  for (const CampaignFolder& from : others) {
    for (const TargetKind target : all_target_kinds)
      count.inputs += merge_inputs(into, shard, from, target, warn);
    count.findings += merge_findings(into, from, warn);
    count.ledgers += merge_ledgers(into, shard, from, warn);
  }
  return count;
}

}  // namespace pincheck::fuzz

#include "fuzz/campaign/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/status.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/findings/report/replay.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

std::size_t merge_inputs(const CampaignFolder& into, const ShardFolder& shard,
                         const CampaignFolder& from, const std::string& corpus, const Warn& warn) {
  std::set<std::string> present;
  for (const fs::path& file : all_inputs(into, corpus)) present.insert(file.filename());
  std::size_t added = 0;
  const auto add = [&](const std::string& bytes) {
    throw_if_interrupted();
    if (present.insert(corpus_name_of(bytes)).second && add_to_corpus(shard.corpus(corpus), bytes))
      ++added;
  };
  for (const fs::path& file : all_inputs(from, corpus)) {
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
      for (const fs::path& file : files_in(worker.new_inputs(corpus))) {
        if (const std::optional<std::string> bytes = read_if_present(file)) add(*bytes);
      }
      if (corpus == name_of(TargetKind::differential) && worker.count_failures() > 0) {
        warn(worker.root.string() +
             " holds failures that await triage; resume that campaign, then merge again");
      }
    }
  }
  return added;
}

// A replay carries its boards, unless they are very large or the first release wrote it. Then it
// names the input file, as one word of the shell.
FolderContents moved_to(const fs::path& folder, const StoredFinding& finding) {
  FolderContents contents = read_folder(finding.folder);
  const auto word_for = [](const fs::path& place) {
    return ' ' + shell_command(Words{input_file_of(place)});
  };
  const std::string replay = replaced(finding.replay, word_for(finding.folder), word_for(folder));
  if (replay == finding.replay) return contents;
  Json json = Json::parse(contents.at("finding.json"));
  json["replay"] = replay;
  contents["finding.json"] = to_text(json);
  if (const auto report = contents.find("report.md"); report != contents.end())
    report->second =
        replaced(report->second, markdown_block(finding.replay), markdown_block(replay));
  return contents;
}

// When it was last known to be as it is.
std::optional<Date> news_of(const StoredFinding& finding, const Status& status) {
  std::optional<Date> date = finding.state.since;
  for (const auto& [listed, hits] : status.findings) {
    if (listed.folder == finding.folder && !finding.state.is_fixed)
      date = std::max(date, hits.last_seen);
  }
  return date;
}

std::size_t merge_findings(const CampaignFolder& into, const CampaignFolder& from,
                           const Warn& warn) {
  const Status ours = read_status(into, ignore_warning);
  const Status theirs = read_status(from, ignore_warning);
  std::vector<StoredFinding> present = findings_in(into.findings(), warn);
  std::size_t added = 0;
  for (const StoredFinding& finding : findings_in(from.findings(), warn)) {
    const auto same = std::ranges::find(present, finding.name(), &StoredFinding::name);
    if (same != present.end()) {
      // Where one side has it fixed and the other open, the later news holds.
      const std::optional<Date> date = news_of(finding, theirs);
      if (same->state.is_fixed != finding.state.is_fixed && date > news_of(*same, ours))
        write_state(same->folder, {finding.state.is_fixed, date});
      continue;
    }
    const auto is_copy = [&](const StoredFinding& other) { return are_copies(other, finding); };
    const fs::path folder = into.findings() / finding.name();
    if (std::ranges::any_of(present, is_copy) || !publish_folder(folder, moved_to(folder, finding)))
      continue;
    present.push_back(read_finding(folder));
    ++added;
  }
  return added;
}

void merge_subjects(const CampaignFolder& into, const CampaignFolder& from, const Warn& warn) {
  const std::optional<NamedSubject> ours = read_subject(into);
  const std::optional<NamedSubject> theirs = read_subject(from);
  if (theirs && !ours) write_subject(into, *theirs);
  if (theirs && ours && theirs->name() != ours->name()) {
    warn(fmt::format("{} is a campaign of another subject, {}; {} stays one of {}",
                     from.root().string(), theirs->name(), into.root().string(), ours->name()));
  }
}

std::size_t merge_ledgers(const CampaignFolder& into, const ShardFolder& shard,
                          const CampaignFolder& from, const Warn& warn) {
  std::map<std::string, double> present;
  for (const Ledger& ledger : read_ledgers(into, warn)) present[ledger.id] = ledger.seconds;
  std::size_t added = 0;
  for (const Ledger& ledger : read_ledgers(from, warn)) {
    if (present.contains(ledger.id) && present.at(ledger.id) >= ledger.seconds) continue;
    write_ledger(shard.other_ledger(ledger.id), ledger);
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
    merge_subjects(into, from, warn);
    for (const std::string corpus : all_corpora)
      count.inputs += merge_inputs(into, shard, from, corpus, warn);
    count.findings += merge_findings(into, from, warn);
    count.ledgers += merge_ledgers(into, shard, from, warn);
  }
  return count;
}

}  // namespace pincheck::fuzz

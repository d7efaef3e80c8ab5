#include "fuzz/campaign/leftovers.hpp"

#include <algorithm>

#include "board/text/case_reader.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/target/journal.hpp"

namespace pincheck::fuzz {
namespace {

// One death that does not recur may be the machine's doing. More of one worker are no accident.
constexpr int max_unexplained_deaths = 1;
constexpr std::size_t max_fatal_inputs = 100'000;

}  // namespace

void Leftovers::recover(bool is_stale) {
  for (const TargetProgram& target : plan_.targets) {
    for (const WorkerFolder& worker : shard_.workers()) {
      triage_all(worker, target, read_if_present(worker.log()).value_or(""),
                 read_if_present(worker.journal()).value_or(""), {.is_stale = is_stale});
    }
  }
}

bool Leftovers::look_into(const WorkerEnd& end, const WorkerRun& run) {
  const fs::path failures = run.folder.failures(run.target.subject);
  const auto is_death = [&](const fs::path& file) {
    return !Artifact{file}.is_survived() && !is_undecided(file);
  };
  // A subject can end the process in ways that libFuzzer never hears of.
  if (!end.is_orderly && !end.journal.empty() &&
      std::ranges::none_of(files_in(failures), is_death)) {
    const std::string_view last = inputs_in(end.journal).back();
    write_file(failures / std::string(lost_worker_prefix).append(corpus_name_of(last)), last);
  }
  const bool has_failed = !files_in(failures).empty();
  if (has_failed) {
    write_file(run.folder.log(), end.exit.errors);
    if (!end.journal.empty()) write_file(run.folder.journal(), end.journal);
    triage_all(run.folder, run.target, end.exit.errors, end.journal,
               {.was_paused = end.was_paused});
  }
  const Traits& subject = plan_.subject->traits();
  // Only a sample of the hits was saved, and a new fault may be any of those that look like an old.
  if (!end.hits.empty() && !is_stopping_() && !triager_.has_open_finding()) {
    for (const Build build : {Build::optimized, Build::sanitized_properties})
      triager_.try_cases(calls_in(end.hits, subject.domain.is_legal_only), build);
  }
  // Sanitizers only add to the memory in use, so the plain build is asked only past the limit.
  if (end.exit.peak_bytes > judge_memory_bytes && subject.domain.keeps_history &&
      subject.build != Build::sanitized && !end.journal.empty() && !triager_.has_open_finding())
    triager_.try_cases(calls_in(end.journal, subject.domain.is_legal_only));
  return has_failed;
}

void Leftovers::discard(const WorkerRun& run) {
  for (const fs::path& file : files_in(run.folder.failures(run.target.subject))) {
    if (!is_stopping_() && !is_undecided(file)) fs::remove(file);
  }
}

std::vector<fs::path> Leftovers::without_fatal_ones(std::vector<fs::path> inputs) {
  const std::lock_guard lock(mutex_);
  std::erase_if(inputs,
                [&](const fs::path& input) { return fatal_inputs_.contains(input.filename()); });
  return inputs;
}

bool Leftovers::is_undecided(const fs::path& file) {
  const std::lock_guard lock(mutex_);
  return undecided_.contains(file);
}

void Leftovers::triage_all(const WorkerFolder& worker, const TargetProgram& target,
                           const std::string& log, std::string_view journal, Excuses excuses) {
  for (const fs::path& file : files_in(worker.failures(target.subject))) {
    if (is_stopping_() || is_undecided(file)) continue;
    const Artifact artifact{file, read_file(file), log, journal, excuses.is_stale};
    Triager::Result result = Triager::Result::settled;
    try {
      result = triager_.deal_with(target, artifact);
    } catch (const TextError& damage) {
      shard_.set_aside(file, damage.what(), plan_.warn);
    }
    if (result == Triager::Result::unexplained && !excuses.is_stale && !excuses.was_paused)
      note_unexplained(worker, artifact);
    const bool is_decided = result != Triager::Result::undecided;
    if (is_decided) fs::remove(file);
    const std::lock_guard lock(mutex_);
    if (!is_decided) undecided_.insert(file);
    if (!artifact.is_survived() && fatal_inputs_.size() < max_fatal_inputs)
      fatal_inputs_.insert(corpus_name_of(artifact.bytes));
  }
  if (worker.count_failures() == 0) fs::remove(worker.journal());
}

void Leftovers::note_unexplained(const WorkerFolder& worker, const Artifact& artifact) {
  const std::string name = artifact.file.filename();
  plan_.warn("a worker died of " + name +
             ", which fails neither alone nor after the calls before it");
  const std::lock_guard lock(mutex_);
  if (++unexplained_deaths_[worker.root] > max_unexplained_deaths)
    triager_.give_no_verdict(say("undecided.deaths", worker.log().string()));
}

}  // namespace pincheck::fuzz

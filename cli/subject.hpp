// The subject of a command. Every command that runs one names it in the same four ways.
#pragma once

#include "cli/board_file.hpp"
#include "cli/conclusion.hpp"
#include "fuzz/campaign/libfuzzer.hpp"
#include "harness/findings/tested_engine.hpp"
#include "harness/search/sources/stages.hpp"
#include "harness/subjects/named.hpp"
#include "solutions/solution.hpp"

namespace pincheck::cli {

// Nothing if the options name none. Throws UsageError.
std::optional<NamedSubject> subject_named_by(const Options& options);

// The campaign's own, if it has recorded one. Throws UsageError if its file is gone.
std::optional<NamedSubject> recorded_subject(const fuzz::CampaignFolder& campaign);

// The one that the options or their variables give. Only somebody's own engine can have one.
std::optional<Baseline> baseline_for(const NamedSubject& subject, const Options& options);

inline CorpusInput corpus_form_for(const NamedSubject& subject) {
  return subject.is_our_own() ? CorpusInput::as_run : CorpusInput::as_run_by_a_solution;
}

// A subject that is built, and ready to run.
class ReadySubject {
 public:
  // Throws UsageError if it does not compile, or if the baseline cannot be used. A `copy` of its
  // target runs in the target's place.
  ReadySubject(NamedSubject named, const Options& options, std::optional<Baseline> baseline = {},
               fs::path copy = {});

  const NamedSubject& named() const { return named_; }
  const Origin& origin() const { return engine_.origin; }
  const TestedEngine& engine() const { return engine_; }
  // Null unless it is a source or a command.
  Solution* solution() const { return solution_.get(); }

  // Beside a baseline, the first shows only new faults.
  Subject& subject() const { return *engine_.subject; }
  Subject& with_old_faults() const { return solution_ ? subject() : *engine_.builds.subject; }

  // One more, for another thread.
  std::shared_ptr<Subject> another() const;

  // The table engine and the faults have a build with sanitizers only on request: their fuzz
  // target.
  void add_sanitized_build();

  // It stands still while a compiler is waited for.
  Clock clock() const { return solution_ ? solution_->clock() : steady_time; }
  Seconds default_time() const;
  // Copies of a command share a folder, and may get in each other's way there.
  int jobs() const { return options_.jobs.value_or(named_.command ? 1 : core_count()); }

  // What the options allow, with each finding explained.
  Budget budget(Progress& progress) const;
  StagePlan stages(std::uint64_t seed) const;

  // Adds the cause to a finding; for a source, also where it spins or recurses.
  decltype(Budget::on_finding) explainer() const;

  // What is worth saying of a solution beside that finding, or beside none.
  Sentences remarks(const Finding* finding = nullptr) const;

  // For a pass: its worst case among the boards that hold the records, and what the judge might
  // object to. What fails meanwhile goes into the result.
  void add_afterword(const Records& records, const Budget& budget, SearchResult& result,
                     Afterword& afterword) const;

  Conclusion conclusion_on(SearchResult result) const;

 private:
  TestedEngine engine_of_a_target(std::shared_ptr<OldFailures> old) const;

  NamedSubject named_;
  Options options_;
  std::optional<Baseline> baseline_;
  fs::path copy_;
  bool is_sanitized_too_ = false;
  std::shared_ptr<Solution> solution_;
  TestedEngine engine_;
};

fuzz::TargetProgram reader_target();

// The first is the subject's own.
std::vector<fuzz::TargetProgram> targets_of(const NamedSubject& subject,
                                            const OwnFiles& own_files = {});

// For cases that it has passed. A file with blank lines, say, is no input of the judge's, but one
// that its author sees the solution fail on must not pass without a word.
void warn_if_only_the_text_fails(Subject& subject, const GivenFile& given,
                                 const Deadline& deadline = {});

}  // namespace pincheck::cli

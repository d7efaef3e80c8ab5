#include <fmt/format.h>

#include "cli/subject.hpp"
#include "support/errors.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck::cli {

ExitCode minimize(const Options& options) {
  const NamedSubject named = subject_named_by(options).value_or(NamedSubject{});
  const Timer timer;
  const GivenFile given = read_board_file(options.path, corpus_form_for(named));
  const Seconds reading = timer.elapsed();
  const Guardian guardian;
  const ReadySubject ready(named, options, baseline_for(named, options));
  Subject& subject = ready.with_old_faults();

  Progress progress;
  Budget budget = ready.budget(progress);
  budget.shrinking = Shrinking::faithfully;
  budget.jobs = 1;
  budget.turns_ahead = 1;
  budget.time = Seconds{0};
  // Writing the finding of a huge input takes a few times as long as reading it did.
  constexpr int reading_and_writing = 10;
  budget.deadline =
      Deadline(std::max(budget.in_all() - reading_and_writing * reading, budget.in_all() / 2),
               ready.clock());
  const SearchResult result = test_given_cases(subject, given.cases, budget, given.layout());
  if (result.has_passed()) {
    warn_if_only_the_text_fails(subject, given, budget.deadline);
    throw UsageError(fmt::format("{} does not fail on {}, so there is nothing to minimize",
                                 subject.traits().name, options.path));
  }

  Conclusion conclusion = ready.conclusion_on(result);
  if (!result.findings.empty()) {
    const Finding& finding = result.findings[0];
    conclusion.summary = fmt::format("Minimized in {} and {}.\n", counted(finding.calls, "call"),
                                     describe(finding.time));
    conclusion.time = finding.time;
  }
  // A finding is what was asked for.
  const ExitCode code = conclude(options, std::move(conclusion));
  return code == ExitCode::subject_failed ? ExitCode::ok : code;
}

}  // namespace pincheck::cli

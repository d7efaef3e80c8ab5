#include <fmt/format.h>

#include "cli/board_file.hpp"
#include "cli/solution.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "support/errors.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck::cli {

ExitCode minimize(const Options& options) {
  if ((options.source || options.command) && !options.fault.empty())
    throw UsageError("give --fault or a program, not both");
  const Timer timer;
  const GivenFile given = read_board_file(options.path, options.source || options.command
                                                            ? CorpusInput::as_run_by_a_solution
                                                            : CorpusInput::as_run);
  const Seconds reading = timer.elapsed();
  const Guardian guardian;
  const std::unique_ptr<Solution> solution = build_solution(options);
  const std::shared_ptr<Subject> built_in = made_safe(subject_named(options.fault, options.view()));
  Subject& subject = solution ? solution->subject() : *built_in;

  Progress progress;
  Budget budget = budget_of(options, progress);
  budget.jobs = 1;
  budget.time = Seconds{0};
  // Writing the finding of a huge input takes a few times as long as reading it did.
  constexpr int reading_and_writing = 10;
  budget.deadline =
      Deadline(std::max(budget.in_all() - reading_and_writing * reading, budget.in_all() / 2),
               solution ? solution->clock() : steady_time);
  if (solution) budget.on_finding = explainer_of(*solution);
  const SearchResult result = test_given_cases(subject, given.cases, budget, given.layout());
  if (result.has_passed()) {
    warn_if_only_the_text_fails(subject, given, budget.deadline);
    throw UsageError(fmt::format("{} does not fail on {}, so there is nothing to minimize",
                                 subject.traits().name, options.path));
  }

  Conclusion conclusion = solution
                              ? conclusion_on_solution(*solution, result, options)
                              : Conclusion{subject.traits().name, result, built_in_origin(options)};
  for (const Finding& finding : result.findings) {
    conclusion.summary = fmt::format("Minimized in {} and {}.\n", counted(finding.calls, "call"),
                                     describe(finding.time));
    conclusion.time = finding.time;
  }
  // A finding is what was asked for.
  const ExitCode code = conclude(options, std::move(conclusion));
  return code == ExitCode::subject_failed ? ExitCode::ok : code;
}

}  // namespace pincheck::cli

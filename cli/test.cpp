#include <fmt/format.h>

#include "cli/fix.hpp"
#include "cli/subject.hpp"
#include "harness/findings/investigate.hpp"
#include "harness/findings/known_faults.hpp"
#include "harness/search/sources/stages.hpp"
#include "solutions/tester.hpp"
#include "support/errors.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

bool is_warning(const Sentence& remark) { return remark.id().starts_with("warning."); }

std::string verdict_of(const Conclusion& conclusion) {
  const SearchResult& result = conclusion.result;
  const std::string effort = fmt::format("{} in {}", counted(result.tally.boards, "board"),
                                         pincheck::describe(conclusion.time));
  if (result.open_findings() > 0)
    return fmt::format("FAILED: {} after {}.\n", counted(result.open_findings(), "finding"),
                       effort);
  if (result.tally.boards == 0) return outcome_of(result) + ".\n";
  return fmt::format("{}: {} was right on {}.{}\n", outcome_of(result),
                     printable(conclusion.subject), effort,
                     result.has_tried_too_little ? " Give it more --time."
                     : result.has_passed()       ? " That is evidence, not proof."
                                                 : "");
}

std::string describe(const Conclusion& conclusion) {
  const SearchResult& result = conclusion.result;
  std::string text = verdict_of(conclusion);
  for (const Sentence& remark : conclusion.remarks)
    text += is_warning(remark) ? "WARNING: " + remark.english() + '\n' : "";
  for (const SourceTally& stage : result.sources) {
    if (result.open_findings() > 0) break;
    text += fmt::format("{:>11}  {}{}\n", grouped(stage.tally.boards), stage.name,
                        stage.is_used_up ? " (all of them)" : "");
  }
  Sentences remarks = conclusion.remarks;
  std::erase_if(remarks, is_warning);
  return text + conclusion.covered + remark_lines(remarks);
}

SearchResult run_given_cases(const Options& options, const ReadySubject& ready,
                             const GivenFile& given, Budget budget) {
  Subject& subject = ready.subject();
  const Origin& origin = ready.origin();
  const std::optional<StoredFinding> replayed =
      replayed_finding(options, *options.input, subject, origin);
  budget.shrinking = replayed ? Shrinking::none : Shrinking::faithfully;
  SearchResult result = test_given_cases(subject, given.cases, budget, given.layout());
  if (result.has_passed()) warn_if_only_the_text_fails(subject, given, budget.deadline);
  for (Finding& finding : result.findings) {
    if (replayed) mark_as_replay(finding, *replayed, origin);
  }
  return result;
}

SearchResult try_own_findings(const Options& options, Subject& subject, const Origin& origin,
                              const Budget& budget) {
  std::error_code unreadable;
  if (!fs::is_directory(options.findings_folder(), unreadable)) return {};
  const auto is_own = [&](const StoredFinding& stored) {
    // One from cases that somebody chose may be no fault in the judge's eyes.
    return stored.is_of(subject.traits().name, origin) && stored.minimality.is_judge_legal;
  };
  const auto tell = [&](const std::string& news) {
    options.json ? note(printable(news)) : print(printable(news) + '\n');
  };
  return try_earlier_findings(subject, origin, options.findings_folder(), is_own, budget, tell);
}

SearchResult test_engine(const ReadySubject& ready, const StagePlan& plan, const Budget& budget,
                         Afterword& afterword) {
  std::vector<Source> sources = all_sources(ready.subject(), plan);
  SearchResult result = search(sources, ready.subject(), budget);
  if (!result.has_passed()) return result;
  afterword.remarks = remarks_on_skipped_boards(result.sources);
  ready.add_afterword(*plan.records, budget, result, afterword);
  return result;
}

SearchResult search_subject(const Options& options, const ReadySubject& ready, std::uint64_t seed,
                            Budget budget, Afterword& afterword) {
  Subject& subject = ready.subject();
  const Origin& origin = ready.origin();
  SearchResult earlier = try_own_findings(options, subject, origin, budget);
  if (!earlier.findings.empty() && !budget.keeps_going) return earlier;

  for (Finding& finding : earlier.findings) {
    add_trigger(finding, subject, budget.deadline);
    budget.known.push_back(known_fault_of(finding));
  }
  const StagePlan plan = ready.stages(seed);
  SearchResult result = ready.solution() != nullptr
                            ? test_solution(*ready.solution(), plan, budget, afterword)
                            : test_engine(ready, plan, budget, afterword);
  result.still_open = std::move(earlier.still_open);
  result.findings.insert(result.findings.begin(), earlier.findings.begin(), earlier.findings.end());
  if (!result.no_verdict) result.no_verdict = earlier.no_verdict;
  result.require(handful_of_boards);
  return result;
}

}  // namespace

ExitCode test(const Options& options) {
  const std::optional<NamedSubject> named = subject_named_by(options);
  if (!named) throw UsageError("give a SOURCE file, a command after --, --target or --fault");
  check_fix(options);
  const GivenFile given =
      options.input ? read_board_file(*options.input, corpus_form_for(*named)) : GivenFile{};
  const std::optional<std::uint64_t> seed =
      options.input ? std::nullopt : std::optional(seed_of(options));
  if (seed) announce_seed(options, *seed);
  if (options.input) warn_of_unused_seed(options);
  const Guardian guardian;
  const ReadySubject ready(*named, options);

  Progress progress;
  Budget budget = ready.budget(progress);
  const Seconds time = options.time.value_or(ready.default_time());
  budget.time = options.input && !options.time ? forever : time;
  if (!options.minimize_time) {
    // That work and our own fit in the time even where the machine gives us a fifth of a core.
    budget.minimizing_work = std::clamp(time / 2, Seconds{7.5}, Seconds{120});
    budget.minimizing = std::clamp(6 * time, Seconds{10}, 12 * budget.minimizing_work);
  }
  budget.on_format_flaw = [is_said = std::make_shared<bool>()](const Failure& flaw) {
    if (!std::exchange(*is_said, true))
      note(printable(say("format.at-once", flaw.detail).english()));
  };
  budget.deadline = Deadline(budget.in_all(), ready.clock());
  const Timer timer = budget.deadline.timer();
  Afterword afterword;
  Sentences& remarks = afterword.remarks;
  SearchResult result = seed ? search_subject(options, ready, *seed, budget, afterword)
                             : run_given_cases(options, ready, given, budget);
  if (!named->is_our_own() && !is_judge_legal(given.cases)) {
    remarks.push_back(say("remark.illegal"));
    if (std::ranges::any_of(given.cases, &Board::is_full))
      remarks.back() = say("remark.left-out", remarks.back());
  }
  if (result.findings.empty()) std::ranges::move(ready.remarks(), std::back_inserter(remarks));
  if (!result.has_passed()) afterword.worst_case.reset();
  const Json worst_case =
      tell_worst_case(afterword.worst_case, named->name(), options.out.value_or(""), remarks);

  Conclusion conclusion = ready.conclusion_on(std::move(result));
  conclusion.seed = seed;
  conclusion.time = timer.elapsed();
  conclusion.remarks = std::move(remarks);
  if (seed && conclusion.result.open_findings() == 0 && conclusion.result.tally.boards > 0)
    conclusion.covered = pincheck::describe(conclusion.result.tally.reach);
  conclusion.summary = describe(conclusion);
  Json stages = Json::array();
  for (const SourceTally& stage : conclusion.result.sources) {
    stages.push_back({{"name", stage.name},
                      {"boards", stage.tally.boards},
                      {"not_tried", stage.skipped_boards},
                      {"seconds", stage.time.count()},
                      {"complete", stage.is_used_up}});
  }
  conclusion.details = {{"seed", or_null(seed)},
                        {"boards", conclusion.result.tally.boards},
                        {"stages", stages},
                        {"search_seconds", conclusion.result.time.count()},
                        {"covered", seed ? to_json(conclusion.result.tally.reach) : Json()},
                        {"worst_case", worst_case},
                        {"repair", nullptr}};
  conclusion.sequel = [&](const Finding& finding, const fs::path& folder, Json& json) {
    if (options.fix) json["repair"] = fix(options, *ready.solution(), finding, folder);
    if (options.source && !options.fix) offer_fix(options, folder);
  };
  return conclude(options, std::move(conclusion));
}

}  // namespace pincheck::cli

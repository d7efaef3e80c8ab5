#include <fmt/format.h>

#include "cli/board_file.hpp"
#include "cli/fix.hpp"
#include "cli/installation.hpp"
#include "cli/solution.hpp"
#include "harness/search/stages.hpp"
#include "harness/search/tester.hpp"
#include "support/errors.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

std::string describe(const Conclusion& conclusion, const Words& remarks) {
  const SearchResult& result = conclusion.result;
  const std::string effort = fmt::format("{} in {}", counted(result.tally.boards, "board"),
                                         pincheck::describe(conclusion.time));
  const bool is_thin = conclusion.seed && result.has_passed() && has_tried_too_little(result);
  std::string text = !result.findings.empty()
                         ? fmt::format("FAILED: {} after {}.\n",
                                       counted(result.findings.size(), "finding"), effort)
                     : result.tally.boards == 0
                         ? outcome_of(result) + ".\n"
                         : fmt::format("{}: {} was right on {}.{}\n",
                                       is_thin ? "Too little was tried" : outcome_of(result),
                                       printable(conclusion.subject), effort,
                                       is_thin               ? " Give it more --time."
                                       : result.has_passed() ? " That is evidence, not proof."
                                                             : "");
  const auto is_refusal = [](const std::string& remark) {
    return remark.starts_with(Workshop::refusal_prefix);
  };
  for (const std::string& remark : remarks)
    text += is_refusal(remark) ? "WARNING: " + remark + '\n' : "";
  for (const SourceTally& stage : result.sources) {
    if (!result.findings.empty()) break;
    text += fmt::format("{:>11}  {}{}\n", grouped(stage.tally.boards), stage.name,
                        stage.is_used_up ? " (all of them)" : "");
  }
  if (conclusion.seed && result.findings.empty() && result.tally.boards > 0)
    text += pincheck::describe(result.tally.reach);
  for (const std::string& remark : remarks)
    text += is_refusal(remark) ? "" : "Remark: " + remark + '\n';
  return text;
}

SearchResult run_given_cases(const Options& options, Solution& solution, const Input& input,
                             Budget budget) {
  const Origin origin = origin_of(solution, options)(Build::optimized);
  const std::optional<StoredFinding> replayed =
      replayed_finding(options, *options.input, solution.subject(), origin);
  if (replayed) budget.shrinking = Shrinking::none;
  SearchResult result = test_given_cases(solution.subject(), input, budget);
  for (Finding& finding : result.findings) {
    if (replayed) mark_as_replay(finding, *replayed, origin);
  }
  return result;
}

std::vector<StoredFinding> earlier_findings(const Options& options, const Subject& subject,
                                            const Origin& origin) {
  std::error_code unreadable;
  if (!fs::is_directory(options.findings_folder(), unreadable)) return {};
  std::vector<StoredFinding> findings = findings_in(options.findings_folder(), warn);
  std::erase_if(findings, [&](const StoredFinding& stored) {
    // One from cases that somebody chose may be no fault in the judge's eyes.
    return !stored.is_of(subject.traits().name, origin) || !stored.minimality.is_judge_legal;
  });
  return findings;
}

SearchResult search_solution(const Options& options, Solution& solution, std::uint64_t seed,
                             Budget budget, Words& remarks) {
  const Deadline deadline(budget.deadline(), budget.clock);
  Subject& subject = solution.subject();
  const Origin origin = origin_of(solution, options)(Build::optimized);
  const auto tell = [&](const std::string& news) {
    options.json ? note(printable(news)) : print(printable(news) + '\n');
  };
  SearchResult earlier = try_earlier_findings(
      subject, origin, earlier_findings(options, subject, origin), budget, tell);
  if (!earlier.findings.empty() && !budget.keeps_going) return earlier;

  budget.is_known = [&](const Cause& cause) {
    return std::ranges::any_of(earlier.findings, [&](const Finding& finding) {
      return cause_of(finding.failure, finding.input).explains(cause);
    });
  };
  SearchResult result = test_solution(
      solution, solution_stages(seed, regression_inputs(), solution.literals()), budget, remarks);
  result.findings.insert(result.findings.begin(), earlier.findings.begin(), earlier.findings.end());
  if (!result.no_verdict) result.no_verdict = earlier.no_verdict;
  return result;
}

}  // namespace

ExitCode test(const Options& options) {
  if (!options.source && !options.command)
    throw UsageError("give a SOURCE file, or a command after --");
  check_fix(options);
  check_destinations(options);
  const Input input =
      options.input ? read_board_file(*options.input, CorpusInput::as_run_by_a_solution) : Input{};
  const std::optional<std::uint64_t> seed =
      options.input ? std::nullopt : std::optional(seed_of(options));
  if (seed) announce_seed(options, *seed);
  if (options.input) warn_of_unused_seed(options);
  const Guardian guardian;
  const std::unique_ptr<Solution> solution = build_solution(options);

  Progress progress;
  Budget budget = budget_of(options, progress);
  budget.jobs = 1;
  const Seconds time = options.time.value_or(solution->built().default_budget);
  budget.time = options.input && !options.time ? forever : time;
  if (!options.minimize_time) {
    // That work and our own fit in the time even where the machine gives us a fifth of a core.
    budget.minimizing_work = std::clamp(time / 2, Seconds{7.5}, Seconds{120});
    budget.minimizing = std::clamp(6 * time, Seconds{10}, 12 * budget.minimizing_work);
  }
  const Timer timer(forever, budget.clock);
  Words remarks;
  SearchResult result = seed ? search_solution(options, *solution, *seed, budget, remarks)
                             : run_given_cases(options, *solution, input, budget);
  if (!is_judge_legal(input)) {
    remarks.emplace_back(
        "The judge would not give this input, so it may be no fault to fail on it.");
    if (std::ranges::any_of(input, &Board::is_full))
      remarks.back() += " Boards with no empty cell were left out.";
  }
  if (result.findings.empty())
    std::ranges::move(solution->remarks(true), std::back_inserter(remarks));

  Conclusion conclusion = conclusion_on_solution("test", *solution, std::move(result), options);
  conclusion.seed = seed;
  conclusion.time = timer.elapsed();
  conclusion.summary = describe(conclusion, remarks);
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
                        {"remarks", remarks},
                        {"repair", nullptr}};
  conclusion.sequel = [&](const Finding& finding, const fs::path& folder, Json& json) {
    if (options.fix) json["repair"] = fix(options, *solution, finding, folder);
    if (options.source && !options.fix) offer_fix(options, folder);
  };
  return conclude(options, std::move(conclusion));
}

}  // namespace pincheck::cli

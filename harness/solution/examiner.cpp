#include "harness/solution/examiner.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/solution/diagnosis.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

bool is_stray_access(const std::optional<Failure>& failure) {
  return failure &&
         (failure->kind == FailureKind::out_of_bounds || failure->kind == FailureKind::crash);
}

// What the sanitizers have to say about an input on which another build failed.
std::optional<Failure> sanitizers_opinion(Solution& solution, Build build, const Input& input) {
  ProgramCheck* sanitized =
      build == Build::sanitized || interrupted() ? nullptr : solution.check(Build::sanitized);
  if (sanitized == nullptr) return std::nullopt;
  std::optional<Failure> failure = sanitized->run(input);
  return is_stray_access(failure) ? failure : std::nullopt;
}

bool is_full(const Board& board) { return board.count(Tile::empty) == 0; }

std::optional<FailingInput> failure_within_the_judges_cases(ProgramCheck& check, Build build,
                                                            const Input& input) {
  if (input.size() > judge_case_count) return check.search(input);
  const std::optional<Failure> failure =
      build == Build::optimized ? reproduce(input, check) : check.confirm(input);
  return failure ? std::optional(FailingInput{input, *failure}) : std::nullopt;
}

std::optional<std::pair<Build, FailingInput>> first_failure(Solution& solution,
                                                            const Input& input) {
  for (const Build build : {Build::optimized, Build::sanitized, Build::unoptimized}) {
    ProgramCheck* check = solution.check(build);
    if (check == nullptr) continue;
    if (auto failing = failure_within_the_judges_cases(*check, build, input))
      return {{build, *std::move(failing)}};
  }
  if (const auto& flaw = solution.check(Build::optimized)->format_flaw())
    return {{Build::optimized, *flaw}};
  return std::nullopt;
}

void explain(Report& report, Solution& solution, Build build) {
  Finding& finding = report.finding;
  if (build == Build::unoptimized) {
    report.remarks.emplace_back(
        "This is the build without optimization (-O0); an optimizer may hide the fault.");
  }
  try {
    report.diagnosis = diagnose(finding, *solution.check(build));
    const std::optional<Failure> stray = sanitizers_opinion(solution, build, finding.input);
    // A bare signal says little; the sanitizers give the cause and the line.
    if (stray && stray->kind == finding.failure.kind) {
      finding.failure.detail = stray->detail;
      finding.failure.log = stray->log;
    } else if (stray) {
      report.remarks.push_back("With sanitizers, on this input, it " + stray->detail + '.');
    }
  } catch (const Interrupted&) {
    // The finding is worth keeping without its explanation.
  }
}

}  // namespace

std::optional<Report> examine(Solution& solution, Build build, FailingInput failing,
                              const MinimizeOptions& options) {
  // A stray access shows under the sanitizers on far smaller boards than it crashes on.
  const FailureKind kind = failing.failure.kind;
  if (kind == FailureKind::crash || kind == FailureKind::stack_overflow) {
    const std::optional<Failure> stray = sanitizers_opinion(solution, build, failing.input);
    if (stray && stray->kind == FailureKind::out_of_bounds)
      std::tie(build, failing.failure) = std::pair(Build::sanitized, *stray);
  }
  ProgramCheck& check = *solution.check(build);
  check.insist_on_format(kind == FailureKind::output_format && check.format_flaw().has_value());
  Report report{.finding = minimize(std::move(failing), check, options),
                .subject = solution.name()};
  check.insist_on_format(false);

  Finding& finding = report.finding;
  if (finding.repeats.failures == 0) {
    // A run that was cut short proves nothing. Any other was seen to fail, if only that once.
    if (kind == FailureKind::endless_loop || kind == FailureKind::memory) return std::nullopt;
    finding.repeats = {1, finding.repeats.runs + 1};
  }
  if (interrupted()) {
    if (kind == FailureKind::endless_loop)
      report.remarks.emplace_back("The interrupt came before this was told from mere slowness.");
    return report;
  }
  if (!check.stands(finding, std::max(options.budget, Seconds{15}))) return std::nullopt;
  explain(report, solution, build);
  return report;
}

std::optional<Report> examine_cases(Solution& solution, const Input& input,
                                    MinimizeOptions options) {
  Input defined = input;
  std::erase_if(defined, is_full);
  if (defined.empty()) return std::nullopt;
  // Input that is off limits already, such as N = 4, must not slide on to what is merely undefined.
  if (!is_judge_legal(defined)) {
    const int min_size =
        std::min(judge_min_size, std::ranges::min(defined, {}, &Board::size).size());
    options.admits = [=](const Input& candidate) {
      return std::ranges::none_of(
          candidate, [&](const Board& board) { return is_full(board) || board.size() < min_size; });
    };
  }
  // A time-out that proves to be slowness has taught us the program's pace, so it gets another go.
  for (int attempt = 0; attempt < 2; ++attempt) {
    const auto found = first_failure(solution, defined);
    if (!found) return std::nullopt;
    if (std::optional<Report> report = examine(solution, found->first, found->second, options)) {
      report->finding.original = input;
      return report;
    }
  }
  throw std::runtime_error("no verdict: " + solution.name() +
                           " does not finish these cases, but may only be slow");
}

std::vector<std::string> remarks_on(Solution& solution, bool with_format_flaw) {
  ProgramCheck& check = *solution.check(Build::optimized);
  std::vector<std::string> remarks = solution.remarks();
  remarks.insert(remarks.end(), check.runner().habits().begin(), check.runner().habits().end());
  if (with_format_flaw && check.format_flaw()) {
    remarks.push_back("Its output format is wrong: it " + check.format_flaw()->failure.detail +
                      ". The judge rejects that; its answers were checked all the same.");
  }
  return remarks;
}

}  // namespace pincheck

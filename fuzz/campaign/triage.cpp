#include "fuzz/campaign/triage.hpp"

#include <algorithm>

#include "board/text/case_reader.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/generators/edits.hpp"
#include "harness/search/investigate.hpp"
#include "harness/search/minimizer/minimize.hpp"
#include "harness/search/search.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "support/interrupt.hpp"

namespace pincheck::fuzz {
namespace {

constexpr int max_pieces_to_try_without = 12;

// The subject's work decides, so that a finding is as small on a machine that the workers keep
// busy. The clock only cuts short.
Budget budget_for(Shrinking shrinking) {
  return {.minimizing = 6 * minimizing_budget,
          .minimizing_work = minimizing_budget,
          .shrinking = shrinking};
}

// A target saves the cases of earlier inputs too, and those may fail by another fault.
Input own_cases_of(const FailingInput& seen) {
  const Input& all = seen.input;
  return {all.end() - std::min(all.size(), max_encoded_cases), all.end()};
}

SearchResult run_again(Subject& subject, const FailingInput& seen, bool tries_hard) {
  const Budget uninvestigated{.minimizing = std::nullopt};
  Source source = just("a hit", own_cases_of(seen), {.effort = effort::quick});
  SearchResult result = search({&source, 1}, subject, uninvestigated);
  if (!result.has_passed() || !tries_hard) return result;
  return test_given_cases(subject, seen.input, uninvestigated);
}

// It did happen, and the worker's own report is the evidence.
Finding on_the_workers_word(const Subject& subject, const FailingInput& seen) {
  Finding finding{seen, subject.traits().name};
  finding.original = seen.input;
  finding.repeats = {1, 2};
  add_answers(finding, subject.traits());
  return finding;
}

bool goes_by_trigger(const KnownFault& known) { return known.cause.site.empty() && known.trigger; }

bool lacks_a_need_of_each(std::span<const KnownFault> open, const FailingInput& failing) {
  const Conditions met = conditions_of(failing.input, failing.failure);
  return std::ranges::none_of(open, [&](const KnownFault& known) {
    return goes_by_trigger(known) && includes(met, known.trigger->needed);
  });
}

const KnownFault* fault_with(std::span<const KnownFault> open, const Trigger& trigger) {
  const auto found = std::ranges::find_if(open, [&](const KnownFault& known) {
    return goes_by_trigger(known) && are_one_fault(*known.trigger, trigger);
  });
  return found != open.end() ? &*found : nullptr;
}

// Minimizes the failure without leaving its fault, and compares. Null if it is a new fault.
const KnownFault* recognize(Subject& subject, FailingInput& failing,
                            std::span<const KnownFault> open, const KnownFault* likely) {
  const Budget budget = budget_for(Shrinking::nearby);
  const Minimized minimized =
      minimize(subject, failing, cheapest_check_that_fails(subject, failing), {}, budget);
  throw_if_interrupted();
  failing.input = minimized.history.back().input;
  failing.failure = minimized.history.back().failure;
  // Its size says nothing then.
  if (minimized.minimality.claim == Minimality::Claim::out_of_time)
    return lacks_a_need_of_each(open, failing) && !Deadline::has_passed() ? nullptr : likely;
  if (const KnownFault* known = fault_with(open, trigger_as_seen(failing.input, failing.failure)))
    return known;
  const KnownFault* known = fault_with(open, trigger_of(subject, failing.input, failing.failure));
  return known == nullptr && Deadline::has_passed() ? likely : known;
}

// A fault has one finding, so that should be its simplest: a wrong turn may need four pieces to
// hang, and one to give a wrong score.
std::optional<Finding> simpler_symptom(Subject& subject, const Finding& finding) {
  const Board& board = finding.input.back();
  if (finding.failure.kind == FailureKind::wrong_answer || finding.input.size() > 1 ||
      board.piece_count() > max_pieces_to_try_without)
    return std::nullopt;
  for (const Position piece : piece_positions(board.grid())) {
    const Input fewer{
        without_lone_wormholes(with_region_filled(board.grid(), piece, 1, 1, Tile::empty))};
    const Verdict verdict = check(subject, fewer).verdict;
    const Failure* failure = failure_in(verdict);
    if (failure == nullptr || failure->kind != FailureKind::wrong_answer) continue;
    Finding other = investigate(subject, {fewer, *failure}, budget_for(Shrinking::anywhere));
    add_trigger(other, subject);
    if (!other.trigger || !are_one_fault(*other.trigger, *finding.trigger)) break;
    return other;
  }
  return std::nullopt;
}

}  // namespace

bool Artifact::is_survived() const { return file.extension() == protocol::saved_failure_ending; }

std::optional<Failure> reported_in(std::string_view log) {
  std::optional<Failure> failure = read_crash_report(log);
  if (failure) failure->is_suspicion = failure->kind == FailureKind::endless_loop;
  return failure;
}

bool may_be_the_machine(const Failure& failure) {
  return failure.is_suspicion || failure.kind == FailureKind::memory;
}

FailingInput failure_of(const Artifact& artifact, bool is_solution) {
  Failure failure{.kind = artifact.is_survived() ? FailureKind::wrong_answer : FailureKind::crash,
                  .detail = "failed on this input while being fuzzed"};
  if (!artifact.is_survived())
    return {cases_to_run(artifact.bytes, is_solution), reported_in(artifact.log).value_or(failure)};
  for (std::size_t kind = 0; kind < failure_kind_names.size(); ++kind) {
    if (artifact.file.filename().native().starts_with(failure_kind_names[kind]))
      failure.kind = static_cast<FailureKind>(kind);
  }
  const std::optional<Failure> reported = reported_in(artifact.log);
  if (failure.kind == FailureKind::leak && reported && reported->kind == failure.kind)
    failure.log = reported->log;
  return {read_cases(artifact.bytes), failure};
}

Cause cause_as_counted(const FailingInput& seen) {
  return cause_of(seen.failure, own_cases_of(seen));
}

const KnownFault* likely_fault(std::span<const KnownFault> open, const Cause& cause) {
  const auto found = std::ranges::find_if(
      open, [&](const KnownFault& known) { return known.cause.explains(cause); });
  return found != open.end() ? &*found : nullptr;
}

Triaged triage(Subject& subject, const FailingInput& seen, std::span<const KnownFault> open,
               const KnownFault* likely, Scrutiny scrutiny) {
  if (likely != nullptr && (scrutiny == Scrutiny::none || !seen.failure.site.empty()))
    return {likely};
  const SearchResult again = run_again(subject, seen, likely == nullptr);
  if (again.findings.empty()) {
    throw_if_interrupted();
    if (likely != nullptr) return {likely};
    if (may_be_the_machine(seen.failure) || (again.no_verdict && !Deadline::has_passed()))
      return {.no_verdict = again.no_verdict};
    return {.finding = on_the_workers_word(subject, seen)};
  }

  FailingInput failing = again.findings[0];
  const auto with_its_line = [&](const FailingInput& some) {
    return some.failure.site.empty() ? nullptr : likely_fault(open, cause_of(some.failure, {}));
  };
  if (const KnownFault* known = with_its_line(failing)) return {known};
  Budget budget = budget_for(Shrinking::anywhere);
  if (failing.failure.site.empty() && std::ranges::any_of(open, goes_by_trigger)) {
    if (likely != nullptr && scrutiny != Scrutiny::full && !lacks_a_need_of_each(open, failing))
      return {likely};
    if (const KnownFault* known = recognize(*subject.build(failing.build), failing, open, likely))
      return {known};
    budget.shrinking = Shrinking::nearby;
  }
  Finding finding = investigate(subject, std::move(failing), budget);
  // The sanitizers may have given it a line by now.
  if (const KnownFault* known = with_its_line(finding)) return {known};
  add_trigger(finding, subject);
  if (finding.failure.site.empty() && finding.trigger) {
    if (const KnownFault* known = fault_with(open, *finding.trigger)) return {known};
    if (budget.shrinking == Shrinking::anywhere)
      finding = simpler_symptom(subject, finding).value_or(finding);
  }
  finding.original = seen.input;
  return {.finding = std::move(finding)};
}

}  // namespace pincheck::fuzz

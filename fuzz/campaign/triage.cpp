#include "fuzz/campaign/triage.hpp"

#include <algorithm>

#include "board/text/case_reader.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/journal.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/findings/investigate.hpp"
#include "harness/generators/edits.hpp"
#include "harness/search/confirm.hpp"
#include "harness/search/sources/given_cases.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "support/interrupt.hpp"

namespace pincheck::fuzz {
namespace {

constexpr int max_pieces_to_try_without = 12;

// A busy machine can stretch this much work into a worker's time-out.
constexpr Seconds slow_input{0.25};

Budget uninvestigated(const Deadline& deadline) {
  return {.minimizing = std::nullopt, .deadline = deadline};
}

Input own_cases_of(const FailingInput& seen) {
  const Input& all = seen.input;
  return {all.end() - std::min(all.size(), max_encoded_cases), all.end()};
}

SearchResult run_on(Subject& subject, Build build, Input cases, std::int64_t step_effort,
                    const Deadline& deadline) {
  Source source = just("a hit", std::move(cases), {.effort = step_effort});
  source.build = build;
  return search({&source, 1}, subject, uninvestigated(deadline));
}

// The properties that a worker broke may be gone from a subject that has changed since.
SearchResult run_as_seen(Subject& subject, const FailingInput& seen, const Deadline& deadline) {
  const Build build = subject.build(seen.build) != nullptr ? seen.build : Build::optimized;
  return run_on(subject, build, own_cases_of(seen), effort::quick, deadline);
}

// The calls up to the last time that the worker ran those cases. Without them, just what it saved.
Input history_of(const FailingInput& seen, std::string_view journal, const Traits& subject) {
  Input calls = calls_in(journal, subject.domain.is_legal_only);
  const auto last = std::find_end(calls.begin(), calls.end(), seen.input.begin(), seen.input.end());
  if (last == calls.end()) return seen.input;
  calls.erase(last + std::ssize(seen.input), calls.end());
  return calls;
}

// It did happen, and the worker's own report is the evidence.
Finding on_the_workers_word(const Subject& subject, const FailingInput& seen,
                            std::string_view journal, const Deadline& deadline) {
  Finding finding{seen, subject.traits().name};
  finding.original = history_of(seen, journal, subject.traits());
  finding.repeats = {1, 2};
  add_answers(finding, subject.traits(), deadline);
  return finding;
}

bool is_slow_on(Subject& builds, const Input& cases, const Deadline& deadline) {
  const auto is_slow = [&](Subject* subject) {
    if (subject == nullptr) return false;
    const Timer work(slow_input + subject->estimate({}).startup, subject->work_clock());
    subject->run(cases, {.deadline = deadline, .is_patient = true, .work = 2 * work.left()});
    return work.expired();
  };
  Subject* sanitized = builds.build(Build::sanitized);
  return is_slow(sanitized != nullptr ? sanitized : &builds) ||
         is_slow(builds.build(Build::sanitized_properties));
}

// A fault has one finding, so that should be its simplest: a wrong turn may need four pieces to
// hang, and one to give a wrong score.
std::optional<Finding> simpler_symptom(Subject& subject, const Finding& finding,
                                       const Deadline& deadline) {
  const Board& board = finding.input.back();
  if (finding.failure.kind == FailureKind::wrong_answer || finding.input.size() > 1 ||
      board.piece_count() > max_pieces_to_try_without)
    return std::nullopt;
  for (const Position piece : piece_positions(board.grid())) {
    const Input fewer{
        without_lone_wormholes(with_region_filled(board.grid(), piece, 1, 1, Tile::empty))};
    const Verdict verdict = check(subject, fewer, {.limits = {deadline}}).verdict;
    const Failure* failure = failure_in(verdict);
    if (failure == nullptr || failure->kind != FailureKind::wrong_answer) continue;
    Finding other = investigate(subject, {fewer, *failure}, triage_budget(deadline));
    add_trigger(other, subject, deadline);
    if (!other.trigger || !are_one_fault(known_fault_of(other), known_fault_of(finding))) break;
    return other;
  }
  return std::nullopt;
}

}  // namespace

// The subject's work decides, so that a finding is as small on a machine that the workers keep
// busy. The clock only cuts short.
Budget triage_budget(const Deadline& deadline) {
  return {.minimizing = 6 * minimizing_budget,
          .minimizing_work = minimizing_budget,
          .deadline = deadline};
}

bool Artifact::is_survived() const { return file.extension() == protocol::saved_failure_ending; }

std::optional<Failure> reported_in(std::string_view log, const OwnFiles& own) {
  std::optional<Failure> failure = read_crash_report(log, own);
  if (failure) failure->is_suspicion = failure->kind == FailureKind::endless_loop;
  return failure;
}

bool may_be_the_machine(const Failure& failure) {
  return failure.is_suspicion || failure.kind == FailureKind::memory;
}

FailingInput failure_of(const Artifact& artifact, bool is_legal_only, const OwnFiles& own) {
  Failure failure{
      .kind = artifact.is_survived() ? FailureKind::wrong_answer : FailureKind::crash,
      .detail = say("wrong.fuzzed"),
      .is_suspicion = artifact.file.filename().native().starts_with(lost_worker_prefix)};
  if (!artifact.is_survived())
    return {cases_to_run(artifact.bytes, is_legal_only),
            reported_in(artifact.log, own).value_or(failure)};
  for (std::size_t kind = 0; kind < failure_kind_names.size(); ++kind) {
    if (artifact.file.filename().native().starts_with(failure_kind_names[kind]))
      failure.kind = static_cast<FailureKind>(kind);
  }
  const std::optional<Failure> reported = reported_in(artifact.log, own);
  if (failure.kind == FailureKind::leak && reported && reported->kind == failure.kind)
    failure.log = reported->log;
  const bool is_of_a_property = failure.kind == FailureKind::broken_property;
  return {read_cases(artifact.bytes), failure,
          is_of_a_property ? Build::sanitized_properties : Build::optimized};
}

Cause cause_as_counted(const FailingInput& seen) {
  return cause_of(seen.failure, own_cases_of(seen));
}

SearchResult reproduce(Subject& subject, const FailingInput& seen, std::string_view journal,
                       const Deadline& deadline) {
  SearchResult result = run_as_seen(subject, seen, deadline);
  if (result.has_passed()) result = test_given_cases(subject, seen.input, uninvestigated(deadline));
  if (!result.has_passed()) return result;
  const Input calls = history_of(seen, journal, subject.traits());
  for (const Build build : {Build::optimized, Build::sanitized, Build::sanitized_properties}) {
    Subject* built = subject.build(build);
    if (built == nullptr || calls.size() == seen.input.size()) continue;
    if (const std::optional<FailingInput> again =
            replay_with_history(*built, calls, seen.failure, deadline))
      result = run_on(subject, build, again->input, effort::complete, deadline);
    if (!result.has_passed()) return result;
  }
  if (deadline.has_passed()) result.no_verdict = say("undecided.no-replay");
  return result;
}

Triaged triage(Subject& subject, const FailingInput& seen, std::span<const KnownFault> open,
               const KnownFault* likely, Scrutiny scrutiny, std::string_view journal,
               const Deadline& deadline) {
  if (likely != nullptr && (scrutiny == Scrutiny::none || !seen.failure.site.empty()))
    return {likely};
  const SearchResult again = likely == nullptr ? reproduce(subject, seen, journal, deadline)
                                               : run_as_seen(subject, seen, deadline);
  if (!again.findings.empty())
    return triage_confirmed(subject, again.findings[0], open, likely, scrutiny, deadline);
  throw_if_interrupted();
  if (likely != nullptr) return {likely};
  if (again.no_verdict && (may_be_the_machine(seen.failure) || !deadline.has_passed()))
    return {.no_verdict = again.no_verdict};
  if (!may_be_the_machine(seen.failure))
    return {.finding = on_the_workers_word(subject, seen, journal, deadline)};
  return {.is_slowness = seen.failure.kind == FailureKind::endless_loop &&
                         is_slow_on(subject, seen.input, deadline)};
}

Triaged triage_confirmed(Subject& subject, FailingInput failing, std::span<const KnownFault> open,
                         const KnownFault* likely, Scrutiny scrutiny, const Deadline& deadline) {
  if (const KnownFault* known =
          recognize(subject, failing, open, likely, scrutiny, triage_budget(deadline)))
    return {known};
  Investigated result =
      investigate_beside(open, subject, std::move(failing), triage_budget(deadline));
  if (result.known != nullptr) return {result.known};
  Finding& finding = result.finding;
  // Beside an open finding, a simpler board might be that one's.
  if (open.empty() && finding.failure.site.empty() && finding.trigger) {
    Input original = finding.original;
    finding = simpler_symptom(subject, finding, deadline).value_or(finding);
    finding.original = std::move(original);
  }
  return {.finding = std::move(finding)};
}

}  // namespace pincheck::fuzz

#include "harness/commands/triage.hpp"

#include <fmt/core.h>

#include "board/text/case_reader.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/commands/conclusion.hpp"
#include "harness/commands/options.hpp"
#include "harness/program/autopsy.hpp"
#include "harness/program/program_check.hpp"
#include "harness/report/finding_folder.hpp"
#include "support/hash.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

using fuzz::IsKnown;
using fuzz::Suspicion;

constexpr Seconds minimizing_budget{20};

// On a machine that was suspended or short of memory, these happen to sound code.
bool may_be_the_machine(const Failure& failure) {
  return failure.kind == FailureKind::endless_loop || failure.kind == FailureKind::memory;
}

std::nullopt_t dismiss(const Suspicion& suspicion) {
  warn(fmt::format("{} did not fail again when run alone, so it is no finding",
                   suspicion.file.filename().string()));
  return std::nullopt;
}

// Nothing if the failure is known; and otherwise a result that no known finding explains.
std::optional<Finding> minimize_if_new(const Input& cases, const Failure& failure, Check& check,
                                       const IsKnown& is_known) {
  if (is_known(cause_of(failure, cases))) return std::nullopt;
  MinimizeOptions options{.budget = minimizing_budget};
  if (is_known({failure.kind, failure.site, ~0U}))
    options.admits = [&](const Input& input) { return !is_known(cause_of(failure, input)); };
  return minimize({cases, failure}, check, options);
}

void store(const Triage& triage, Report report) {
  report.seed = triage.seed;
  const fs::path folder = save_finding(report, triage.findings_folder);
  note(printable(
      fmt::format("new finding {}: {}", folder.filename().string(), headline_of(report))));
}

// A wrong answer, or one of our own guards: safe to repeat in this process, and with every start.
std::optional<Cause> triage_in_process(const Triage& triage, const Input& cases,
                                       const IsKnown& is_known) {
  Agreement check(subject_of(triage.arguments), View::every_start, effort::quick);
  const std::optional<Failure> failure = check.run(cases);
  if (!failure) return std::nullopt;
  if (auto finding = minimize_if_new(cases, *failure, check, is_known))
    store(triage, report_on(*std::move(finding), triage.arguments));
  return cause_of(*failure, cases);
}

// Anything that may kill a process: the target itself is run as a solution.
std::optional<Cause> triage_outside(const Triage& triage, const Suspicion& suspicion,
                                    const Input& cases, const IsKnown& is_known) {
  const std::optional<Failure> seen =
      suspicion.is_survived ? std::nullopt : read_autopsy(suspicion.log);
  if (seen && is_known(cause_of(*seen, cases))) return cause_of(*seen, cases);

  Words words{suspicion.target.file, std::string(fuzz::protocol::solve_flag)};
  if (!suspicion.target.fault.empty())
    words.push_back(std::string(fuzz::protocol::fault_flag) + suspicion.target.fault);
  Report report{
      .subject = suspicion.target.subject,
      .replay = {.before = {triage.arguments.program, "test", "--input"}, .after = {"--"}}};
  report.replay.after.insert(report.replay.after.end(), words.begin(), words.end());

  ProgramCheck check(sanitized_program(report.subject, words));
  if (const std::optional<Failure> failure = reproduce(cases, check)) {
    std::optional<Finding> finding = minimize_if_new(cases, *failure, check, is_known);
    if (!finding) return cause_of(*failure, cases);
    if (!interrupted() && !check.stands(*finding, Seconds{60})) return dismiss(suspicion);
    report.finding = *std::move(finding);
  } else {
    // It did happen, and the worker's own report is the evidence.
    const Failure unrepeated = seen.value_or(
        Failure{.kind = suspicion.is_survived ? FailureKind::wrong_answer : FailureKind::crash,
                .detail = "failed on this input while being fuzzed"});
    if (may_be_the_machine(unrepeated)) return dismiss(suspicion);
    if (is_known(cause_of(unrepeated, cases))) return cause_of(unrepeated, cases);
    report.finding = {.original = cases, .input = cases, .failure = unrepeated, .repeats = {1, 2}};
  }
  const Cause cause = cause_of(report.finding.failure, cases);
  store(triage, std::move(report));
  return cause;
}

// The reader's inputs are bytes and not boards, so libFuzzer's own minimizer fits, and there is no
// picture.
std::optional<Cause> triage_text(const Triage& triage, const Suspicion& suspicion,
                                 const IsKnown& is_known) {
  const ScratchFolder scratch;
  const auto run = [&](const Words& more) {
    Command command = fuzz::target_command(suspicion.target);
    command.words.insert(command.words.end(), more.begin(), more.end());
    command.folder = scratch.path();
    return read_autopsy(run_process(command).errors);
  };
  std::optional<Failure> failure = run({suspicion.file});
  if (!failure) failure = read_autopsy(suspicion.log);
  if (!failure || (may_be_the_machine(*failure) && !run({suspicion.file})))
    return dismiss(suspicion);
  const Cause cause{failure->kind, failure->site};
  if (is_known(cause)) return cause;

  run({"-minimize_crash=1", "-max_total_time=3", "-exact_artifact_path=smaller", suspicion.file});
  const std::optional<Failure> smaller =
      fs::exists(scratch.path() / "smaller") ? run({"smaller"}) : std::nullopt;
  const std::string bytes = smaller && fails_the_same_way(*smaller, *failure)
                                ? read_file(scratch.path() / "smaller")
                                : suspicion.bytes;

  const fs::path folder = triage.findings_folder / fmt::format("reader-{}-{}", name_of(cause.kind),
                                                               hex_digits(hash_bytes(bytes), 8));
  const std::string summary = fmt::format("{} {}.", suspicion.target.subject, failure->detail);
  const std::string replay =
      Replay{.before = fuzz::target_command(suspicion.target).words}.command_for(folder /
                                                                                 "input.txt");
  const Json json{{"format", finding_format},
                  {"version", version()},
                  {"kind", name_of(cause.kind)},
                  {"summary", summary},
                  {"subject", suspicion.target.subject},
                  {"site", cause.site},
                  {"ingredients", 0},
                  {"log", failure->log},
                  {"seed", triage.seed},
                  {"replay", replay}};
  const std::string markdown = fmt::format(
      "# The text reader fails\n\n{}\n\n## Input\n\n{}\n## What it printed\n\n{}\n## "
      "Replay\n\n{}\npincheck {}.\n",
      markdown_escaped(summary), markdown_block(bytes),
      markdown_block(first_lines(failure->log, 40)), markdown_block(replay), version());
  publish_folder(folder, {{"input.txt", bytes},
                          {"original.txt", suspicion.bytes},
                          {"report.md", markdown},
                          {"finding.json", to_text(json)}});
  return cause;
}

}  // namespace

std::optional<Cause> Triage::operator()(const Suspicion& suspicion, const IsKnown& is_known) const {
  if (suspicion.target.kind == fuzz::TargetKind::reader)
    return triage_text(*this, suspicion, is_known);
  if (!suspicion.is_survived)
    return triage_outside(*this, suspicion, fuzz::cases_to_run(suspicion.bytes, is_foreign),
                          is_known);

  const Input cases = read_cases(suspicion.bytes);
  const std::optional<Cause> cause =
      is_foreign ? std::nullopt : triage_in_process(*this, cases, is_known);
  return cause ? cause : triage_outside(*this, suspicion, cases, is_known);
}

}  // namespace pincheck

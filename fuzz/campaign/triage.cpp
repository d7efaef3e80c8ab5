#include "fuzz/campaign/triage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/text/case_reader.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/report/json.hpp"
#include "harness/search/stages.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "support/hash.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

// On a machine that was suspended or short of memory, these happen to sound code.
bool may_be_the_machine(const Failure& failure) {
  return failure.is_suspicion || failure.kind == FailureKind::memory;
}

std::optional<Failure> reported_in(std::string_view log) {
  std::optional<Failure> failure = read_crash_report(log);
  if (failure) failure->is_suspicion = failure->kind == FailureKind::endless_loop;
  return failure;
}

}  // namespace

bool Artifact::is_survived() const { return file.extension() == protocol::saved_failure_ending; }

FailingInput failure_of(const Artifact& artifact, bool is_solution) {
  Failure failure{.kind = artifact.is_survived() ? FailureKind::wrong_answer : FailureKind::crash,
                  .detail = "failed on this input while being fuzzed"};
  if (!artifact.is_survived())
    return {cases_to_run(artifact.bytes, is_solution), reported_in(artifact.log).value_or(failure)};
  for (std::size_t kind = 0; kind < failure_kind_names.size(); ++kind) {
    if (artifact.file.filename().native().starts_with(failure_kind_names[kind]))
      failure.kind = static_cast<FailureKind>(kind);
  }
  return {read_cases(artifact.bytes), failure};
}

SearchResult triage(Subject& subject, const FailingInput& seen, const IsKnown& is_known) {
  const Cause cause = cause_of(seen.failure, seen.input);
  if (is_known(cause)) return {.first_cause = cause};
  SearchResult result = test_given_cases(subject, seen.input,
                                         {.minimizing = minimizing_budget, .is_known = is_known});
  const bool is_cut_short =
      result.findings.empty() && !result.first_cause && Deadline::has_passed();
  if (!(result.has_passed() || is_cut_short) || may_be_the_machine(seen.failure)) return result;

  // It did happen, and the worker's own report is the evidence.
  Finding finding{seen, subject.traits().name};
  finding.original = seen.input;
  for (const Board& board : seen.input)
    finding.answers.push_back(right_answer(board, !subject.traits().is_table_engine));
  finding.repeats = {1, 2};
  return {.findings = {finding}, .first_cause = cause};
}

std::optional<Cause> triage_text(const TargetProgram& target, const Artifact& artifact,
                                 const IsKnown& is_known, const fs::path& findings,
                                 std::uint64_t seed) {
  const ScratchFolder scratch;
  const auto run = [&](const Words& more) {
    Command command = target_command(target);
    command.words.insert(command.words.end(), more.begin(), more.end());
    command.folder = scratch.path();
    return reported_in(run_process(command).errors);
  };
  std::optional<Failure> failure = run({artifact.file});
  if (!failure) failure = reported_in(artifact.log);
  if (!failure || (may_be_the_machine(*failure) && !run({artifact.file}))) return std::nullopt;
  const Cause cause{failure->kind, failure->site};
  if (is_known(cause)) return cause;

  run({"-minimize_crash=1", "-max_total_time=3", "-exact_artifact_path=smaller", artifact.file});
  const std::optional<Failure> smaller =
      fs::exists(scratch.path() / "smaller") ? run({"smaller"}) : std::nullopt;
  const std::string bytes = smaller && fails_the_same_way(*smaller, *failure)
                                ? read_file(scratch.path() / "smaller")
                                : artifact.bytes;

  const fs::path folder =
      findings / fmt::format("reader-{}-{}", name_of(cause.kind), hex_digits(hash_bytes(bytes), 8));
  const std::string summary = fmt::format("{} {}.", target.subject, failure->detail);
  const std::string replay = command_for({target_command(target).words}, folder / "input.txt");
  const Json json{
      {"format", finding_format}, {"version", version()},      {"kind", name_of(cause.kind)},
      {"summary", summary},       {"subject", target.subject}, {"site", cause.site},
      {"ingredients", 0},         {"log", failure->log},       {"seed", seed},
      {"replay", replay}};
  const std::string markdown = fmt::format(
      "# The text reader fails\n\n{}\n\n## Input\n\n{}\n## What it printed\n\n{}\n## "
      "Replay\n\n{}\npincheck {}.\n",
      markdown_escaped(summary), markdown_block(bytes),
      markdown_block(first_lines(failure->log, 40)), markdown_block(replay), version());
  publish_folder(folder, {{"input.txt", bytes},
                          {"original.txt", artifact.bytes},
                          {"report.md", markdown},
                          {"finding.json", to_text(json)}});
  return cause;
}

}  // namespace pincheck::fuzz

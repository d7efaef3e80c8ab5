#include "fuzz/campaign/text_triage.hpp"

#include <fmt/format.h>

#include "harness/findings/report/json.hpp"
#include "harness/findings/report/replay.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

Exit run_on(const TargetProgram& target, const ScratchFolder& scratch, std::string_view bytes,
            const Words& flags = {}) {
  write_file(scratch.path() / "input", bytes);
  Command command = restarting_command(target, scratch.path(), Leaks::fatal);
  command.words = command.words + flags + Words{"input"};
  return run_process(command);
}

std::string minimized(const TargetProgram& target, const std::string& bytes,
                      const Failure& failure) {
  const ScratchFolder scratch;
  run_on(target, scratch, bytes,
         {"-minimize_crash=1", "-max_total_time=3", "-exact_artifact_path=smaller"});
  const std::string smaller = read_if_present(scratch.path() / "smaller").value_or(bytes);
  const std::optional<Failure> again =
      reported_in(run_on(target, scratch, smaller).errors, target.own_files);
  return again && fails_the_same_way(*again, failure) ? smaller : bytes;
}

}  // namespace

std::optional<std::string> triage_text(const TargetProgram& target, const Artifact& artifact,
                                       std::span<const KnownFault> open, const fs::path& findings,
                                       std::uint64_t seed) {
  const std::optional<Failure> again =
      reported_in(run_on(target, ScratchFolder(), artifact.bytes).errors, target.own_files);
  const std::optional<Failure> failure =
      again ? again : reported_in(artifact.log, target.own_files);
  if (!failure || (may_be_the_machine(*failure) && !again)) return std::nullopt;
  const Cause cause{failure->kind, failure->site};
  if (const KnownFault* known = likely_fault(open, cause)) return known->name;

  const std::string bytes = again ? minimized(target, artifact.bytes, *failure) : artifact.bytes;
  const fs::path folder =
      findings / fmt::format("reader-{}-{}", name_of(cause.kind), hex_digits(hash_bytes(bytes), 8));
  const std::string summary = fmt::format("{} {}.", target.subject, failure->detail.english());
  const Words program = target_command(target).words;
  const Json json{{"format", finding_format},
                  {"version", version()},
                  {"kind", name_of(cause.kind)},
                  {"summary", summary},
                  {"subject", target.subject},
                  {"site", cause.site},
                  {"ingredients", 0},
                  {"log", failure->log},
                  {"seed", seed},
                  {"replay", shell_command(program + Words{input_file_of(folder)})}};
  const std::string markdown = fmt::format(
      "# The text reader fails\n\n{}\n\n## Input\n\n{}\n## What it printed\n\n{}\n## "
      "Replay\n\nIn this folder:\n\n{}\npincheck {}.\n",
      markdown_escaped(summary), markdown_block(bytes),
      markdown_block(first_lines(failure->log, 40)), markdown_block("pincheck recheck ."),
      version());
  const bool is_new = publish_folder(folder, {{"input.txt", bytes},
                                              {"original.txt", artifact.bytes},
                                              {"report.md", markdown},
                                              {"finding.json", to_text(json)}});
  if (!is_new) reopen_if_fixed(folder);
  return folder.filename();
}

Rechecked recheck_text(const TargetProgram& target, const StoredFinding& stored) {
  using enum Rechecked::State;
  for (const char* file : {"input.txt", "original.txt"}) {
    const Exit exit = run_on(target, ScratchFolder(), read_file(stored.folder / file));
    if (exit.succeeded()) continue;
    const std::optional<Failure> failure = reported_in(exit.errors, target.own_files);
    return {.state = failure ? open : undecided,
            .reason = fmt::format("On {}, {} {}.", file, target.subject,
                                  failure ? failure->detail.english() : describe(exit))};
  }
  return {fixed};
}

}  // namespace pincheck::fuzz

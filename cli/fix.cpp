#include "cli/fix.hpp"

#include <fmt/format.h>

#include "cli/board_file.hpp"
#include "cli/installation.hpp"
#include "solutions/repair/patch.hpp"
#include "solutions/repair/repair.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

using repair::Repair;

constexpr const char* patch_name = "fix.patch";
constexpr const char* native_parser = "list-syntax";
constexpr Seconds default_fix_time{60};

// Each job holds a compiler, and beyond these the likely edits are all in the first round anyway.
constexpr int max_jobs = 4;

Repair look_for_repair(const Options& options, Solution& solution, const Finding& finding) {
  if (finding.failure.kind == FailureKind::output_format &&
      solution.subject().run(finding.input, {}).answers.empty())
    return {.obstacle =
                "no answer can be read in its output; make it print \"#1 5\" and so on first"};
  const bool needs_parser = is_native(solution.built().tools.language);
  if (needs_parser && !has_helper_program(native_parser))
    return {.obstacle = "C and C++ need a pincheck that was built with libclang-dev installed"};
  Progress progress;
  const auto on_progress = [&](std::string_view activity, std::uint64_t tried) {
    progress.update(
        [&] { return fmt::format("{} tried; now: {}", counted(tried, "edit"), activity); });
  };
  return repair::find_repair(solution, finding,
                             {.source = *options.source,
                              .native_parser = needs_parser ? helper_program(native_parser) : "",
                              .time = options.fix_time.value_or(default_fix_time),
                              .jobs = std::min(options.job_count(), max_jobs),
                              .seed = scramble(finding.seed.value_or(options.seed.value_or(0)) + 1),
                              .regressions = regression_inputs(),
                              .on_progress = on_progress});
}

std::string describe_effort(const Repair& repair) {
  return fmt::format("{} tried in {}", counted(repair.tried, "edit"), describe(repair.time));
}

std::string why_it_stopped(const Repair& repair) {
  return repair.obstacle       ? "It could not go on: " + printable(*repair.obstacle) + '.'
         : repair.is_exhausted ? "Those are all the small edits that it knows."
                               : "A longer --fix-time would try more.";
}

std::string describe_edits(const Repair& repair, const std::string& name) {
  std::string text;
  for (std::size_t at = 0; at < repair.edits.size(); ++at) {
    const bool ends_well = at + 1 == repair.edits.size() && repair.state == Repair::State::repaired;
    text += fmt::format("{} edit in line {} ", at == 0 ? "An" : "A further", repair.edits[at].line);
    text += ends_well ? fmt::format("makes {} pass everything tried.\n", name)
                      : fmt::format("removes {}, but another fault remains.\n",
                                    at == 0 && repair.starts_at_the_finding ? "this finding"
                                                                            : "some failures");
  }
  return text;
}

std::string describe_outcome(const Repair& repair) {
  if (repair.state == Repair::State::partial) {
    return fmt::format(
        "No repair of the rest: {}. {}\nApply the patch and test again, to see the fault that "
        "remains.\n",
        describe_effort(repair), why_it_stopped(repair));
  }
  return fmt::format(
      "With this patch it passes everything tried: the failing input, a broad set, and {} of a "
      "fresh search.\nThat is evidence, not proof. {}.\n",
      counted(repair.boards, "board"), describe_effort(repair));
}

Json to_json(const Repair& repair, const std::optional<fs::path>& patch) {
  Json edits = Json::array();
  for (const repair::MadeEdit& edit : repair.edits)
    edits.push_back({{"line", edit.line}, {"kind", name_of(edit.kind)}});
  return {{"state", repair::state_names[static_cast<std::size_t>(repair.state)]},
          {"edits", edits},
          {"patch", patch ? Json(patch->string()) : Json()},
          {"tried", repair.tried},
          {"seconds", repair.time.count()},
          {"obstacle", or_null(repair.obstacle)}};
}

}  // namespace

void check_fix(const Options& options) {
  if (options.fix && !options.source)
    throw UsageError("--fix needs a SOURCE to edit, not a command after -- or an engine");
}

Json fix(const Options& options, Solution& solution, const Finding& finding,
         const fs::path& folder) {
  const auto tell = [&](const std::string& text) {
    if (!options.json) print(text);
  };
  const fs::path patch = folder / patch_name;
  fs::remove(patch);
  tell(fmt::format("\nLooking for a repair, for up to {}.\n",
                   describe(options.fix_time.value_or(default_fix_time))));
  Repair repair = look_for_repair(options, solution, finding);
  // After an interrupt no process may be started, so there is no diff to be had.
  if (interrupted())
    repair = {.tried = repair.tried, .obstacle = "it was interrupted", .time = repair.time};
  if (repair.state == Repair::State::none) {
    tell(fmt::format("No repair found: {}. {}\n", describe_effort(repair), why_it_stopped(repair)));
    return to_json(repair, std::nullopt);
  }

  const std::string name = printable(fs::path(*options.source).filename().string());
  write_file(patch, repair::unified_diff(name, solution.bytes(),
                                         repair::saved_like(solution.bytes(), repair.text)));
  tell(fmt::format(
      "{}\n{}\n{}Your file is unchanged. To apply the patch:\n  {}\n", describe_edits(repair, name),
      repair::with_line_numbers(repair::unified_diff(name, solution.text(), repair.text)),
      describe_outcome(repair),
      printable(shell_command(Words{"patch", as_argument(*options.source), as_argument(patch)}))));
  return to_json(repair, patch);
}

void offer_fix(const Options& options, const fs::path& folder) {
  const fs::path patch = folder / patch_name;
  std::error_code absent;
  if (fs::exists(patch, absent) &&
      fs::last_write_time(patch, absent) < fs::last_write_time(*options.source, absent))
    fs::remove(patch, absent);
  if (!options.json) print("Add --fix to look for a small edit that repairs it.\n");
}

}  // namespace pincheck::cli

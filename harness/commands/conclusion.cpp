#include "harness/commands/conclusion.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstring>

#include "board/text/writer.hpp"
#include "harness/commands/options.hpp"
#include "harness/report/finding_folder.hpp"
#include "harness/report/junit.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

fs::path out_of(const Arguments& arguments) {
  return arguments.text(options::out).value_or("findings");
}

void require_writable_folder(const Option& option, const fs::path& folder) {
  fs::path existing = fs::absolute(folder / ".").lexically_normal().parent_path();
  std::error_code unreadable;
  while (!fs::exists(existing, unreadable)) existing = existing.parent_path();
  const int error = !fs::is_directory(existing)                  ? ENOTDIR
                    : access(existing.c_str(), W_OK | X_OK) != 0 ? errno
                                                                 : 0;
  if (error != 0)
    throw UsageError(fmt::format("{}: cannot write in {}: {}", option.name, existing.string(),
                                 std::strerror(error)));
}

}  // namespace

void check_destinations(const Arguments& arguments) {
  // A run that finds nothing writes nothing, so the default folder need not be writable.
  if (arguments.has(options::out)) require_writable_folder(options::out, out_of(arguments));
  if (const auto file = arguments.text(options::junit))
    require_writable_folder(options::junit, fs::absolute(*file).parent_path());
}

ExitCode conclude(const Arguments& arguments, Conclusion conclusion) {
  const bool is_json = arguments.has(options::json);
  Json findings = Json::array();
  std::string text;
  for (const Report& report : conclusion.reports) {
    const std::string summary = summarize(report, terminal_style());
    fs::path folder;
    try {
      folder = save_finding(report, out_of(arguments));
    } catch (const std::system_error&) {
      // The finding must not be lost with the disk.
      note(summarize(report, {}) + '\n' + to_text(std::span(report.finding.input)));
      throw;
    }
    text += fmt::format("\n{}\nSaved in {}\nReplay:  {}\n\n", summary, printable(folder.string()),
                        report.replay.command_for(folder / "input.txt"));
    findings.push_back(to_json(report, folder));
    findings.back()["folder"] = folder.string();
  }
  if (const std::optional<std::string> file = arguments.text(options::junit)) {
    write_file(*file, to_junit(conclusion.command, conclusion.subject, conclusion.reports,
                               conclusion.time, interrupted()));
  }

  Json json{
      {"format", finding_format},      {"command", conclusion.command},
      {"subject", conclusion.subject}, {"passed", conclusion.reports.empty() && !interrupted()},
      {"interrupted", interrupted()},  {"seconds", conclusion.time.count()}};
  json.update(conclusion.details);
  json["findings"] = std::move(findings);
  print(is_json ? to_text(json) : text + printable_lines(conclusion.summary));
  return conclusion.reports.empty() ? ExitCode::ok : ExitCode::subject_failed;
}

SearchOptions search_options_of(const Arguments& arguments) {
  return {.subject = subject_of(arguments), .view = view_of(arguments), .jobs = jobs_of(arguments)};
}

Report report_on(Finding finding, const Arguments& arguments) {
  const Subject subject = subject_of(arguments);
  Replay replay{.before = {arguments.program, "crosscheck"}};
  if (const auto fault = arguments.text(options::fault)) replay.after = {"--fault", *fault};
  if (arguments.has(options::maximum_only)) replay.after.emplace_back(options::maximum_only.name);
  Report report{.finding = std::move(finding), .subject = subject.name, .replay = replay};
  if (!interrupted()) report.divergence = find_divergence(report.finding, subject);
  return report;
}

Conclusion conclusion_of(std::string_view command, const SearchResult& result,
                         const Arguments& arguments) {
  Conclusion conclusion{
      .command = command, .subject = subject_of(arguments).name, .time = result.time};
  if (result.finding) conclusion.reports.push_back(report_on(*result.finding, arguments));
  const Tally& tally = result.tally;
  const double rate = tally.boards / result.time.count();
  conclusion.details = {{"boards", tally.boards},
                        {"games", tally.games},
                        {"sampled_boards", tally.sampled_boards},
                        {"largest_size", tally.largest_size},
                        {"boards_per_second", rate}};
  conclusion.summary =
      fmt::format("{}: {}, {} compared in {} ({} boards/s).\n",
                  result.finding           ? "FAILED"
                  : result.was_interrupted ? "Interrupted with no failure so far"
                                           : "Passed",
                  counted(tally.boards, "board"), counted(tally.games, "game"),
                  describe(result.time), grouped(static_cast<std::uint64_t>(rate)));
  return conclusion;
}

}  // namespace pincheck

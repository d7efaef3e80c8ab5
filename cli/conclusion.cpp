#include "cli/conclusion.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>
#include <random>

#include "board/text/writer.hpp"
#include "harness/report/finding_folder.hpp"
#include "harness/report/junit.hpp"
#include "harness/report/replay.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

void require_writable_folder(std::string_view option, const fs::path& folder) {
  fs::path existing = fs::absolute(folder / ".").lexically_normal().parent_path();
  std::error_code unreadable;
  while (!fs::exists(existing, unreadable)) existing = existing.parent_path();
  const int error = !fs::is_directory(existing)                  ? ENOTDIR
                    : access(existing.c_str(), W_OK | X_OK) != 0 ? errno
                                                                 : 0;
  if (error != 0)
    throw UsageError(
        fmt::format("{}: cannot write in {}: {}", option, existing.string(), std::strerror(error)));
}

}  // namespace

std::uint64_t seed_of(const Options& options) {
  return options.seed.value_or(std::random_device{}());
}

void announce_seed(const Options& options, std::uint64_t seed) {
  const std::string line = fmt::format("seed {}", seed);
  options.json ? note(line) : print(line + '\n');
}

void warn_of_unused_seed(const Options& options) {
  if (options.seed) note("pincheck: --seed has no effect here, since the boards come from a file");
}

void check_destinations(const Options& options) {
  // A run that finds nothing writes nothing, so the default folder need not be writable.
  if (options.out) require_writable_folder("--out", *options.out);
  if (options.junit) require_writable_folder("--junit", fs::absolute(*options.junit).parent_path());
}

Budget budget_of(const Options& options, Progress& progress) {
  Budget budget{.boards = options.boards.value_or(UINT64_MAX),
                .jobs = options.jobs,
                .keeps_going = options.keep_going};
  if (options.minimize_time) budget.minimizing = options.minimize_time;
  budget.on_search = [&progress](std::string_view source, std::uint64_t boards) {
    progress.update([&] { return fmt::format("{}; now: {}", counted(boards, "board"), source); });
  };
  budget.on_minimize = [&progress](const Input& best, std::uint64_t calls, std::string_view pass) {
    progress.update([&] {
      const Board& largest = *std::ranges::max_element(best, {}, &Board::size);
      return fmt::format("minimizing: {}, N = {}, {}; {} ({})", counted(best.size(), "case"),
                         largest.size(), counted(largest.piece_count(), "piece"),
                         counted(calls, "call"), pass);
    });
  };
  return budget;
}

OriginOf built_in_origin(const Options& options) {
  Words words;
  if (!options.fault.empty()) words = {"--fault", options.fault};
  if (options.maximum_only) words.emplace_back("--maximum-only");
  return [origin = pincheck::origin_of(options.program, words, own_toolchain())](Build) {
    return origin;
  };
}

std::optional<StoredFinding> replayed_finding(const Options& options, const fs::path& path,
                                              const Subject& subject, const Origin& origin) try {
  const fs::path folder = path.filename() != "input.txt" ? path
                          : path.has_parent_path()       ? path.parent_path()
                                                         : ".";
  if (options.out || !is_finding_folder(folder)) return std::nullopt;
  StoredFinding stored = read_finding(folder);
  if (!stored.is_of(subject.traits().name, origin)) return std::nullopt;
  return stored;
} catch (const Damaged&) {
  return std::nullopt;
}

std::string outcome_of(const SearchResult& result) {
  if (!result.findings.empty()) return "FAILED";
  return result.no_verdict ? "No verdict"
         : interrupted()   ? "Interrupted with no failure so far"
                           : "Passed";
}

Conclusion conclusion_on_engines(std::string command, const Subject& subject,
                                 const SearchResult& result, const Options& options) {
  Conclusion conclusion{std::move(command), subject.traits().name, result,
                        built_in_origin(options)};
  const Tally& tally = result.tally;
  const double rate = tally.boards / result.time.count();
  conclusion.details = {{"boards", tally.boards},
                        {"games", tally.games},
                        {"sampled_boards", tally.sampled_boards},
                        {"largest_size", tally.largest_size},
                        {"boards_per_second", rate}};
  conclusion.summary =
      fmt::format("{}: {}{} compared in {} ({} boards/s).\n", outcome_of(result),
                  counted(tally.boards, "board"),
                  options.maximum_only ? "" : ", " + counted(tally.games, "game"),
                  describe(result.time), grouped(static_cast<std::uint64_t>(rate)));
  return conclusion;
}

ExitCode conclude(const Options& options, Conclusion conclusion) {
  SearchResult& result = conclusion.result;
  Json findings = Json::array();
  std::string text;
  for (Finding& finding : result.findings) {
    finding.origin = conclusion.origin(finding.build);
    finding.seed = conclusion.seed;
    try {
      const fs::path folder = save_finding(finding, options.findings_folder());
      text += '\n' + announce(finding, folder, terminal_style()) + '\n';
      findings.push_back(to_json(finding, folder));
      findings.back()["folder"] = folder.string();
    } catch (const std::system_error&) {
      // The finding must not be lost with the disk.
      note(summarize(finding, {}) + '\n' + to_text(std::span(finding.input)));
      throw;
    }
  }
  if (options.junit)
    write_file(*options.junit,
               to_junit(conclusion.command, tests_of(conclusion.subject, result), conclusion.time));

  const bool is_undecided = result.findings.empty() && result.no_verdict;
  const std::string cause = conclusion.subject + ' ' + result.no_verdict.value_or("");
  Json json{{"format", finding_format},
            {"command", conclusion.command},
            {"subject", conclusion.subject},
            {"passed", result.has_passed()},
            {"no_verdict", is_undecided ? Json(cause) : Json()},
            {"interrupted", interrupted()},
            {"seconds", conclusion.time.count()}};
  json.update(conclusion.details);
  json["findings"] = findings;
  if (!options.json) print(text + printable_lines(conclusion.summary));
  if (conclusion.sequel && !findings.empty())
    conclusion.sequel(result.findings[0], findings[0]["folder"].get<std::string>(), json);
  if (options.json) print(to_text(json));
  if (is_undecided) note("pincheck: no verdict: " + cause);
  return is_undecided              ? ExitCode::no_verdict
         : result.findings.empty() ? ExitCode::ok
                                   : ExitCode::subject_failed;
}

}  // namespace pincheck::cli

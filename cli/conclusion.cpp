#include "cli/conclusion.hpp"

#include <fmt/format.h>

#include <random>

#include "cli/destinations.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/findings/report/github.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::cli {

std::uint64_t seed_of(const Options& options) {
  return options.seed.value_or(std::random_device{}());
}

void announce_seed(const Options& options, std::uint64_t seed) {
  const std::string line = fmt::format("seed {}", seed);
  options.json ? note(line) : print(line + '\n');
}

void warn_of_unused_seed(const Options& options) {
  if (options.seed) warn("--seed has no effect here, since the boards come from a file");
}

Budget budget_of(const Options& options, Progress& progress) {
  Budget budget{.boards = options.boards.value_or(UINT64_MAX), .keeps_going = options.keep_going};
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
  if (result.open_findings() > 0) return "FAILED";
  if (result.has_tried_too_little) return "Too little was tried";
  return result.no_verdict ? "No verdict"
         : interrupted()   ? "Interrupted with no failure so far"
                           : "Passed";
}

std::string remark_lines(const Sentences& remarks) {
  std::string text;
  for (const std::string& remark : in_english(remarks)) text += "Remark: " + remark + '\n';
  return text;
}

void add_counts(Conclusion& conclusion, bool is_maximum_only) {
  const SearchResult& result = conclusion.result;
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
                  is_maximum_only || tally.games == 0 ? "" : ", " + counted(tally.games, "game"),
                  describe(result.time), grouped(static_cast<std::uint64_t>(rate)));
}

Json tell_worst_case(const std::optional<WorstCase>& worst, const std::string& subject,
                     const fs::path& folder, Sentences& remarks) {
  if (!worst) return {};
  const SavedWorstCase saved = save(*worst, subject, folder / worst_cases_folder);
  std::ranges::copy(worst->remarks, std::back_inserter(remarks));
  remarks.push_back(saved.remark);
  return to_json(*worst, saved);
}

ExitCode publish(const Options& options, const Results& results) {
  const ExitCode code = exit_code_of(results.tests);
  Words said = in_english(results.remarks);
  if (!results.covered.empty()) said.push_back(results.covered);
  write_junit(options, results.tests, results.time, said);
  std::optional<std::string> no_verdict;
  if (code == ExitCode::no_verdict)
    no_verdict =
        std::ranges::find(results.tests, TestCase::Outcome::undecided, &TestCase::outcome)->message;
  Json json{{"format", finding_format},
            {"command", options.command_name},
            {"passed", code == ExitCode::ok},
            {"no_verdict", or_null(no_verdict)},
            {"interrupted", interrupted()},
            {"seconds", results.time.count()},
            {"remarks", in_english(results.remarks)},
            {"warnings", warnings()}};
  json.update(results.details);
  if (!options.json) print(results.text);
  if (results.sequel) results.sequel(json);
  if (options.json) print(to_text(json));
  // The runner reads both streams, and JSON must stay JSON.
  const std::string annotations = tell_github(results.tests);
  write_all(options.json ? STDERR_FILENO : STDOUT_FILENO, annotations, "an annotation");
  if (no_verdict) note("pincheck: no verdict: " + *no_verdict);
  return code;
}

ExitCode conclude(const Options& options, Conclusion conclusion) {
  SearchResult& result = conclusion.result;
  Results results{.time = conclusion.time,
                  .remarks = conclusion.remarks,
                  .covered = conclusion.covered,
                  .details = {{"subject", conclusion.subject}}};
  results.details.update(conclusion.details);
  Json& findings = results.details["findings"] = Json::array();
  for (Finding& finding : result.findings) {
    finding.origin = conclusion.origin;
    finding.seed = conclusion.seed;
    try {
      const fs::path folder = save_finding(finding, options.findings_folder());
      finding.stored_in = folder;
      results.text += '\n' + announce(finding, folder, terminal_style()) + '\n';
      findings.push_back(to_json(finding, folder));
      findings.back()["folder"] = folder.string();
    } catch (const std::system_error&) {
      // The finding must not be lost with the disk.
      note(summarize(finding, {}) + '\n' + finding.input_text());
      throw;
    }
  }
  for (const OpenFinding& open : result.still_open) {
    findings.push_back(Json::parse(read_file(fs::path(open.folder) / "finding.json")));
    findings.back()["folder"] = open.folder;
  }
  results.tests = tests_of(conclusion.subject, result);
  if (conclusion.by_property) results.tests = conclusion.by_property(results.tests);
  results.text += printable_lines(conclusion.summary);
  if (conclusion.sequel && !result.findings.empty()) {
    results.sequel = [&](Json& json) {
      conclusion.sequel(result.findings[0], findings[0]["folder"].get<std::string>(), json);
    };
  }
  return publish(options, results);
}

}  // namespace pincheck::cli

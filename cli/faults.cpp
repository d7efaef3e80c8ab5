#include <fmt/format.h>

#include <algorithm>

#include "cli/board_file.hpp"
#include "cli/conclusion.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/search/sources/stages.hpp"
#include "properties/scoring.hpp"
#include "properties/workers.hpp"
#include "solutions/solution_program.hpp"
#include "support/in_order.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

// The searches that `crosscheck` and `test` run, and plain random boards of N 5 to 10, as a
// hand-written stress test has.
const std::array<Method, 3> methods{{
    {"every_start", View::every_start,
     [](const InProcess& fault, std::uint64_t seed) {
       return crosscheck_sources({.code = fault, .seed = seed, .regressions = regression_inputs()});
     },
     50'000},
    {"maximum_only", View::maximum_only,
     [](const InProcess&, std::uint64_t seed) {
       return all_sources({judge_domain, seed, regression_inputs()});
     },
     50'000},
    {"uniform", View::maximum_only,
     [](const InProcess&, std::uint64_t seed) {
       BoardStream stream({{judge_min_size, 10}, &family_named("uniform")}, Random(seed));
       return std::vector{batches_of("uniform", [stream]() mutable { return stream.take(1); })};
     },
     5000},
}};

struct Row {
  const Fault* fault = nullptr;
  std::vector<Score> scores;
};

Json to_json(const Row& row) {
  Json json{{"name", row.fault->name},
            {"description", row.fault->description.english()},
            {"correct", row.fault->is_correct}};
  for (std::size_t method = 0; method < row.scores.size(); ++method) {
    const Score& score = row.scores[method];
    json[std::string(methods[method].name)] = {
        {"seeds", score.seeds},
        {"found", score.found},
        {"median_boards", or_null(score.median_boards)},
        {"worst_boards", or_null(score.worst_boards)},
        {"median_seconds", score.median_time ? Json(score.median_time->count()) : Json()}};
  }
  return json;
}

std::string to_line(const Row& row) {
  std::string line = fmt::format("{:<33}", row.fault->name);
  if (row.scores.empty())
    return line + (row.fault->is_correct ? "(correct) " : "") + row.fault->description.english() +
           '\n';
  const auto or_dash = [](std::optional<int> boards) {
    return boards ? std::to_string(*boards) : "-";
  };
  for (const Score& score : row.scores) {
    line += fmt::format(
        "|{:>6}{:>7}{:>6}{:>7} ", score.found, or_dash(score.median_boards),
        or_dash(score.worst_boards),
        score.median_time ? fmt::format("{:.1f}", 1000 * score.median_time->count()) : "-");
  }
  return line + '\n';
}

std::string table_heading() {
  const std::string columns = "| found median worst     ms ";
  return fmt::format("{0:<33}| {1:<26}| {2:<26}| {3}\n{4:<33}{5}{5}{5}\n", "",
                     "crosscheck: every start", "test: the maximum", "uniform: the maximum",
                     "boards to detection", columns);
}

bool is_as_it_should_be(const Row& row, std::size_t method) {
  return row.scores[method].found == (row.fault->is_correct ? 0 : row.scores[method].seeds);
}

std::string summary_of(const std::vector<Row>& rows) {
  std::string text = "\n";
  for (std::size_t method = 0; method < methods.size(); ++method) {
    const int max_boards = methods[method].max_boards;
    std::vector<int> medians;
    int always_found = 0;
    int worst = 0;
    for (const Row& row : rows) {
      if (row.fault->is_correct) continue;
      always_found += is_as_it_should_be(row, method) ? 1 : 0;
      medians.push_back(row.scores[method].median_boards.value_or(max_boards + 1));
      worst = std::max(worst, row.scores[method].worst_boards.value_or(max_boards + 1));
    }
    std::ranges::sort(medians);
    const auto shown = [&](int boards) {
      return boards > max_boards ? "over " + grouped(max_boards) : grouped(boards);
    };
    text += fmt::format(
        "{}: {} of {} faults found for every seed; the middle fault's median is {}, the highest "
        "median {}, the worst run {}.\n",
        methods[method].name, always_found, medians.size(), shown(medians[medians.size() / 2]),
        shown(medians.back()), shown(worst));
  }
  return text;
}

}  // namespace

ExitCode faults(const Options& options) {
  const bool scores = options.score;
  const bool is_json = options.json;
  const std::uint64_t first_seed = options.seed.value_or(1);
  if (scores) announce_seed(options, first_seed);
  if (scores && !is_json) print(table_heading());

  std::span<const Fault> waiting = fault_catalogue();
  const auto next_row = [&]() -> std::optional<Row> {
    if (waiting.empty()) return std::nullopt;
    return Row{std::exchange(waiting, waiting.subspan(1)).data()};
  };
  const auto fill = [&](Row row) {
    if (!scores) return row;
    for (const Method& method : methods) {
      row.scores.push_back(score_fault(*row.fault, method, first_seed, options.seeds));
    }
    return row;
  };
  std::vector<Row> rows;
  Json listed = Json::array();
  run_in_order(options.job_count(), next_row, fill, [&](const Row& row) {
    rows.push_back(row);
    is_json ? listed.push_back(to_json(row)) : print(to_line(row));
    return true;
  });
  print(is_json  ? to_text(Json{{"format", finding_format}, {"faults", listed}})
        : scores ? summary_of(rows)
                 : "");

  const auto meets_target = [](const Row& row) {
    return is_as_it_should_be(row, 0) && is_as_it_should_be(row, 1);
  };
  return !scores || std::ranges::all_of(rows, meets_target) ? ExitCode::ok
                                                            : ExitCode::subject_failed;
}

}  // namespace pincheck::cli

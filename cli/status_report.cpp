#include "cli/status_report.hpp"

#include <fmt/format.h>

#include "fuzz/campaign/report/words.hpp"
#include "harness/findings/report/place.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

using namespace fuzz;
using pincheck::describe;

std::string count_of_findings(const Status& status) {
  const std::size_t fixed = status.findings.size() - status.open_findings();
  return fmt::format("{} open{}", status.open_findings(),
                     fixed > 0 ? fmt::format(", {} fixed", fixed) : "");
}

std::string pace_of(const Status& status) {
  return fmt::format("{}{}/s",
                     status.seconds_left ? describe(Seconds{*status.seconds_left}) + " left, " : "",
                     grouped(static_cast<std::uint64_t>(status.executions_per_second)));
}

std::string describe(const CountedFinding& listed) {
  const auto& [finding, hits] = listed;
  return fmt::format("{:<10}{}\n  {}\n  {}\n", state_of(finding),
                     printable(finding.folder.string()), printable(finding.summary),
                     fuzz::describe(hits));
}

Words never_reached_in(const Status& status) {
  return status.tested ? in_english(status.tested->reach.never_reached()) : Words{};
}

}  // namespace

std::string one_line(const Status& status) {
  return fmt::format("{}: {} executions, {}; findings: {}", pace_of(status),
                     grouped(status.total_executions()), fuzz::describe_coverage(status),
                     count_of_findings(status));
}

std::string in_full(const Status& status) {
  std::string text;
  const auto add = [&](const char* label, const std::string& value) {
    text += fmt::format("{:<12}{}\n", label, printable(value));
  };
  add("subject", status.subject ? status.subject->in_full() : "not recorded");
  if (status.running_shards > 0)
    add("running", counted(status.running_shards, "shard") + ": " + pace_of(status));
  add("time", fmt::format("{} in {}{}", describe(Seconds{status.seconds}),
                          counted(status.shards.size(), "shard"),
                          status.cpu_seconds > 0
                              ? "; " + describe(Seconds{status.cpu_seconds}) + " of CPU time"
                              : ""));
  add("executions",
      fmt::format("{} ({} differential, {} reader)", grouped(status.total_executions()),
                  grouped(status.executions[0]), grouped(status.executions[1])));
  add("coverage", fuzz::describe_coverage(status));
  add("forecast", describe_forecast(status));
  if (const std::vector<int> sizes = status.extent.size_list(); !sizes.empty()) {
    add("reached",
        fmt::format("a game of {}; {}: N = {}", counted(status.extent.longest_game, "step"),
                    counted(sizes.size(), "size"), ranges_of(sizes).english()));
  }
  const Words never = never_reached_in(status);
  for (const std::string& phrase : never) add(&phrase == never.data() ? "not reached" : "", phrase);
  add("corpus", fmt::format("{}, {} KB", counted(status.corpus_inputs, "input"),
                            grouped(status.corpus_bytes / 1024)));
  add("findings", count_of_findings(status));
  for (const bool is_fixed : {false, true}) {
    for (const CountedFinding& listed : status.findings) {
      if (listed.finding.state.is_fixed == is_fixed) text += '\n' + describe(listed);
    }
  }
  if (status.waiting_failures > 0 && status.running_shards == 0) {
    text +=
        fmt::format("\n{} not yet triaged; the next run of the same shard and subject does that.\n",
                    counted(status.waiting_failures, "saved failure"));
  }
  return text;
}

Json to_json(const Status& status) {
  Json findings = Json::array();
  for (const auto& [finding, hits] : status.findings) {
    findings.push_back({{"folder", finding.folder.string()},
                        {"state", finding.state.name()},
                        {"reopened", finding.state.is_reopened()},
                        {"kind", name_of(finding.cause.kind)},
                        {"subject", finding.subject},
                        {"summary", finding.summary},
                        {"count", hits.count},
                        {"first_seen", or_null(hits.first_seen)},
                        {"last_seen", or_null(hits.last_seen)}});
  }
  const std::optional<NamedSubject>& subject = status.subject;
  return {{"format", campaign_format},
          {"subject", subject ? Json(subject->name()) : Json()},
          {"target", subject && !subject->target.empty() ? Json(subject->target.string()) : Json()},
          {"source", subject && !subject->source.empty() ? Json(subject->in_full()) : Json()},
          {"running", status.running_shards > 0},
          {"shards", status.shards.size()},
          {"seconds", status.seconds},
          {"cpu_seconds", status.cpu_seconds},
          {"seconds_left", or_null(status.seconds_left)},
          {"seconds_since_new_feature", or_null(status.seconds_since_new_feature)},
          {"seconds_to_next_feature",
           status.time_to_next_feature ? Json(status.time_to_next_feature->count()) : Json()},
          {"executions", status.total_executions()},
          {"executions_by_target",
           {{"differential", status.executions[0]}, {"reader", status.executions[1]}}},
          {"executions_per_second", status.executions_per_second},
          {"edges", status.coverage.edges},
          {"features", status.coverage.features},
          {"sizes", status.extent.size_list()},
          {"longest_game", status.extent.longest_game},
          {"never_reached", status.tested ? Json(never_reached_in(status)) : Json()},
          {"corpus_inputs", status.corpus_inputs},
          {"corpus_bytes", status.corpus_bytes},
          {"waiting_failures", status.waiting_failures},
          {"open_findings", status.open_findings()},
          {"findings", findings}};
}

std::vector<TestCase> tests_of(const Status& status, const std::set<std::string>& known,
                               const Origin& origin) {
  std::vector<TestCase> tests;
  for (const CountedFinding& listed : status.findings) {
    const StoredFinding& finding = listed.finding;
    if (known.contains(finding.name())) {
      tests.push_back(known_test(finding, origin));
      continue;
    }
    const std::string report = read_if_present(finding.folder / "report.md").value_or("");
    tests.push_back({finding.name(),
                     finding.state.is_fixed ? TestCase::Outcome::passed : TestCase::Outcome::failed,
                     finding.summary, finding.cause, describe(listed) + '\n' + report,
                     place_of(finding.cause.site, origin), report, finding.folder});
  }
  return tests;
}

}  // namespace pincheck::cli

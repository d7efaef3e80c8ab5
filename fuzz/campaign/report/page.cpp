#include "fuzz/campaign/report/page.hpp"

#include "fuzz/campaign/report/sections.hpp"
#include "fuzz/campaign/report/style.hpp"
#include "harness/findings/report/report.hpp"

namespace pincheck::fuzz {
namespace {

// Why the lack of an open finding would be no pass.
std::optional<std::string> doubt_about(const Status& status) {
  if (status.damaged_findings > 0)
    return counted(status.damaged_findings, "finding") + " cannot be read";
  if (status.waiting_failures > 0)
    return counted(status.waiting_failures, "failure") + " must still be looked into";
  bool has_ended_well = false;
  for (const ShardStatus& shard : status.shards) {
    const Ledger& run = shard.latest;
    if (run.version != status.version) continue;
    if (run.no_verdict) return run.no_verdict;
    has_ended_well |= run.ending == RunEnding::time || run.ending == RunEnding::quiet;
  }
  if (has_ended_well && status.running_shards == 0) return std::nullopt;
  return status.running_shards > 0 ? "it is still running, with no failure so far"
         : status.shards.empty()   ? "nothing has been run"
         : status.version.empty() ? "no finding is open, but its runs did not record how they ended"
                                  : "no finding is open, but its last run did not get to its end";
}

Html verdict_on(const Status& status, const std::string& subject) {
  if (const std::size_t open = status.open_findings(); open > 0)
    return tag(
        "h1", "bad",
        fmt::format("Failed: the campaign of {} has {}.", subject, counted(open, "open finding")));
  if (const std::optional<std::string> doubt = doubt_about(status))
    return tag("h1", "doubtful", fmt::format("No verdict on {}: {}.", subject, *doubt));
  return tag(
      "h1", "good",
      fmt::format("Passed: no finding is open in {}. That is evidence, not proof.", subject));
}

Html section(const char* id, const char* heading, const Html& content) {
  return Html::element("section", {{"id", id}}, tag("h2", heading) + content);
}

}  // namespace

std::string to_html(const Status& status, const LineCoverage& lines) {
  const std::string subject = status.subject ? status.subject->name() : "its subject";
  const Html head =
      Html::opening("meta", {{"charset", "utf-8"}}) +
      Html::opening("meta",
                    {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
      Html::opening("meta",
                    {{"http-equiv", "Content-Security-Policy"},
                     {"content", "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}}) +
      tag("title", "pincheck: " + subject) + tag("style", std::string(report_style));
  const std::string effort = fmt::format(
      "All runs together made {} in {} of {}. Written {} by pincheck {}.",
      counted(status.total_executions(), "execution"), pincheck::describe(Seconds{status.seconds}),
      counted(status.shards.size(), "shard"), describe_date(current_date()), version());
  const Html body = verdict_on(status, subject) + tag("p", "aside", effort) +
                    section("findings", "Findings", findings_section(status)) +
                    section("progress", "Progress", progress_section(status)) +
                    section("tested", "What was tested", tested_section(status, lines)) +
                    section("slowest", "The slowest board", slowest_section(status)) +
                    section("shards", "Shards", shards_section(status));
  return "<!doctype html>\n" +
         Html::element("html", {{"lang", "en"}}, tag("head", head) + tag("body", tag("main", body)))
             .markup() +
         '\n';
}

}  // namespace pincheck::fuzz

#include "fuzz/campaign/report/page.hpp"

#include "fuzz/campaign/report/sections.hpp"
#include "fuzz/campaign/report/style.hpp"
#include "harness/findings/report/report.hpp"

namespace pincheck::fuzz {
namespace {

std::optional<std::string> doubt_about(const Ledger& run) {
  if (!run.result) return "the last run of shard " + run.shard_name + " did not get to its end";
  if (run.result->has_failed)
    return "the last run of shard " + run.shard_name + " failed, and none has passed since";
  return run.result->no_verdict;
}

// Why the lack of an open finding would be no pass.
std::optional<std::string> doubt_about(const Status& status, bool has_changed) {
  if (status.damaged_findings > 0)
    return counted(status.damaged_findings, "finding") + " cannot be read";
  if (status.waiting_failures > 0)
    return counted(status.waiting_failures, "failure") + " must still be looked into";
  if (status.running_shards > 0) return "it is still running, with no failure so far";
  if (status.shards.empty()) return "nothing has been run";
  if (status.version.empty())
    return "no finding is open, but its runs did not record how they ended";
  if (has_changed) return "it has changed since the last run";
  for (const ShardStatus& shard : status.shards) {
    if (shard.latest.version != status.version) continue;
    if (std::optional<std::string> doubt = doubt_about(shard.latest)) return doubt;
  }
  return std::nullopt;
}

Html verdict_on(const Status& status, const std::string& subject, bool has_changed) {
  const std::size_t known = std::ranges::count_if(
      status.findings,
      [&](const CountedFinding& listed) { return status.is_known(listed.finding); });
  if (const std::size_t open = status.open_findings() - known; open > 0)
    return tag(
        "h1", "bad",
        fmt::format("Failed: the campaign of {} has {}.", subject, counted(open, "open finding")));
  if (const std::optional<std::string> doubt = doubt_about(status, has_changed))
    return tag("h1", "doubtful", fmt::format("No verdict on {}: {}.", subject, *doubt));
  return tag("h1", "good",
             fmt::format("Passed: no finding is open in {}{}. That is evidence, not proof.",
                         subject, known > 0 ? ", but for what its baseline has too" : ""));
}

Html section(const char* id, const char* heading, const Html& content) {
  return Html::element("section", {{"id", id}}, tag("h2", heading) + content);
}

}  // namespace

std::string to_html(const Status& status, const LineCoverage& lines, bool has_changed) {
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
  const Html body = verdict_on(status, subject, has_changed) + tag("p", "aside", effort) +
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

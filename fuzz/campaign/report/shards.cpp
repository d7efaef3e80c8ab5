// How each shard is doing.
#include "fuzz/campaign/report/sections.hpp"

namespace pincheck::fuzz {
namespace {

// A shard saves its ledger every second. This leaves room for clocks that differ.
constexpr Seconds longest_silence{300};

struct Health {
  std::string state;
  bool is_sound = true;
};

Health health_of(const ShardStatus& shard) {
  const Ledger& run = shard.latest;
  if (shard.is_running && !run.result) {
    const bool is_silent =
        !run.version.empty() && Seconds{current_date() - run.saved} > longest_silence;
    return {is_silent ? "running, but silent" : "running", !is_silent};
  }
  if (run.version.empty()) return {"last run by an earlier release"};
  if (!run.result)
    return {shard.folder ? "killed, or stopped by an error" : "merged before its end", false};
  if (run.result->no_verdict) return {"no verdict", false};
  constexpr std::array endings{"ran its time", "ended when all was quiet", "stopped at a finding",
                               "interrupted"};
  return {endings[static_cast<int>(run.result->ending)]};
}

Html article_on(const ShardStatus& shard, const std::string& version) {
  const Ledger& run = shard.latest;
  const Health health = health_of(shard);
  Html facts;
  const auto add = [&](const char* label, const std::string& value) {
    facts += tag("dt", label) + tag("dd", value);
  };
  add("Time", pincheck::describe(Seconds{shard.seconds}) + " in " + counted(run.runs, "run"));
  add("Executions", fmt::format("{}; {} a second in its last run", grouped(shard.executions),
                                grouped(std::llround(run.executions_per_second))));
  if (!run.version.empty()) add("Last heard of", describe_date(run.saved));
  if (run.version != version) add("Subject", "an earlier version");
  if (run.result && run.result->no_verdict) add("Cause", *run.result->no_verdict);
  if (shard.waiting_failures > 0)
    add("Waiting", counted(shard.waiting_failures, "failure") + " to be looked into");
  if (shard.damaged_files > 0) add("Damaged", counted(shard.damaged_files, "file") + " set aside");
  const bool is_sound = health.is_sound && shard.damaged_files == 0 &&
                        (shard.is_running || shard.waiting_failures == 0);
  return tag("article",
             tag("h3", tag("span", is_sound ? "badge good" : "badge doubtful", health.state) + " " +
                           run.shard_name) +
                 tag("dl", facts));
}

}  // namespace

Html shards_section(const Status& status) {
  if (status.shards.empty()) return tag("p", "None has run.");
  Html articles;
  for (const ShardStatus& shard : status.shards) articles += article_on(shard, status.version);
  return articles;
}

}  // namespace pincheck::fuzz

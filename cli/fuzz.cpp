// fuzz run, fuzz status and fuzz merge.
#include <fmt/format.h>

#include "cli/conclusion.hpp"
#include "cli/installation.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/merge.hpp"
#include "fuzz/campaign/status.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/subjects/builds.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "harness/subjects/process/program.hpp"
#include "harness/subjects/process/serve.hpp"
#include "support/errors.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

using namespace fuzz;

std::string one_line(const Status& status) {
  return fmt::format("{}{} executions ({}/s), {} features, {} inputs, {}",
                     status.seconds_left ? describe(Seconds{*status.seconds_left}) + " left: " : "",
                     grouped(status.total_executions()),
                     grouped(static_cast<std::uint64_t>(status.executions_per_second)),
                     grouped(status.coverage.features), grouped(status.corpus_inputs),
                     counted(status.findings.size(), "finding"));
}

std::string in_full(const Status& status) {
  std::string text = status.running_shards == 0
                         ? ""
                         : fmt::format("running     {}; {}\n",
                                       counted(status.running_shards, "shard"), one_line(status));
  text += fmt::format(
      "time        {} in {}\n"
      "executions  {} ({} differential, {} reader)\n"
      "coverage    {} edges, {} features\n"
      "corpus      {}, {} KB\n"
      "findings    {}\n",
      describe(Seconds{status.seconds}), counted(status.ledgers.size(), "shard"),
      grouped(status.total_executions()), grouped(status.executions[0]),
      grouped(status.executions[1]), grouped(status.coverage.edges),
      grouped(status.coverage.features), counted(status.corpus_inputs, "input"),
      grouped(status.corpus_bytes / 1024), status.findings.size());
  for (const auto& [finding, hits] : status.findings) {
    text += fmt::format("\n{} ({})\n  {}\n", printable(finding.folder.string()),
                        counted(hits, "hit"), printable(finding.summary));
  }
  if (status.waiting_failures > 0 && status.running_shards == 0) {
    text += fmt::format("\n{} not yet triaged; resume with the same --fault or --target, if any.\n",
                        counted(status.waiting_failures, "saved failure"));
  }
  return text;
}

Json to_json(const Status& status) {
  Json findings = Json::array();
  for (const auto& [finding, hits] : status.findings) {
    findings.push_back({{"folder", finding.folder.string()},
                        {"kind", name_of(finding.signature.cause.kind)},
                        {"subject", finding.signature.subject},
                        {"summary", finding.summary},
                        {"count", hits}});
  }
  return {{"format", campaign_format},
          {"running", status.running_shards > 0},
          {"shards", status.ledgers.size()},
          {"seconds", status.seconds},
          {"seconds_left", or_null(status.seconds_left)},
          {"executions", status.total_executions()},
          {"executions_by_target",
           {{"differential", status.executions[0]}, {"reader", status.executions[1]}}},
          {"executions_per_second", status.executions_per_second},
          {"edges", status.coverage.edges},
          {"features", status.coverage.features},
          {"corpus_inputs", status.corpus_inputs},
          {"corpus_bytes", status.corpus_bytes},
          {"waiting_failures", status.waiting_failures},
          {"findings", findings}};
}

Status print_status(const Options& options, const CampaignFolder& campaign) {
  Status status = read_status(campaign, warn);
  print(options.json ? to_text(to_json(status)) : in_full(status));
  return status;
}

// Shard N of N is shard 0, so that arrays may count from either.
std::string shard_name_of(const Options& options) {
  const std::string text = options.shard;
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos)
    throw UsageError("--shard is I/N, such as 2/8, not \"" + text + '"');
  const std::uint64_t count =
      parse_number(text.substr(slash + 1), "the N of --shard I/N", 1, 1'000'000);
  return fmt::format("{}-of-{}",
                     parse_number(text.substr(0, slash), "the I of --shard I/N", 0, count) % count,
                     count);
}

std::vector<TargetProgram> targets_of(const Options& options) {
  if (!options.target) {
    return {{TargetKind::differential, helper_program("fuzz-differential"),
             subject_named(options.fault).traits().name, options.fault},
            {TargetKind::reader, helper_program("fuzz-reader"), "the text reader"}};
  }
  const fs::path file = fs::absolute(*options.target).lexically_normal();
  if (!find_program(file))
    throw UsageError("--target: " + *options.target + " is not an executable file");
  return {{TargetKind::differential, file, file.filename()}};
}

// Somebody's own engine is only in its target. Ours is linked in here too, and the target is then
// its build with sanitizers.
std::shared_ptr<Subject> subject_of(const Options& options, const TargetProgram& target,
                                    const Words& serving) {
  if (options.target)
    return std::make_shared<Program>(solution_named(target.subject), sanitized_launcher(serving));
  const auto builds = std::make_shared<Builds>(made_safe(subject_named(options.fault)));
  Traits traits = builds->traits();
  traits.is_process = true;
  traits.shows_every_start = false;
  builds->add(Build::sanitized,
              std::async(std::launch::deferred, [=]() -> std::shared_ptr<Subject> {
                return std::make_shared<Program>(traits, sanitized_launcher(serving));
              }));
  return builds;
}

}  // namespace

ExitCode fuzz_run(const Options& options) {
  CampaignPlan plan{.shard_name = shard_name_of(options),
                    .seed = seed_of(options),
                    .time = options.time.value_or(forever),
                    .jobs = options.jobs,
                    .targets = targets_of(options),
                    .seed_corpus = data_path("seeds"),
                    .warn = warn};
  Words serving{plan.targets[0].file, std::string(solve_flag)};
  if (!options.fault.empty()) serving.push_back(std::string(protocol::fault_flag) + options.fault);
  const std::shared_ptr<Subject> subject = subject_of(options, plan.targets[0], serving);
  plan.subject = subject.get();
  plan.replay = [&](Build build) {
    if (!options.target && build == Build::optimized) return replay_by_crosscheck(options);
    Replay replay{{options.program, "test", "--input"}, serving};
    replay.after.insert(replay.after.begin(), "--");
    return replay;
  };
  plan.on_finding = [](const fs::path& folder, const Finding& finding) {
    note(printable(
        fmt::format("new finding {}: {}", folder.filename().string(), headline_of(finding))));
  };

  const CampaignFolder campaign = CampaignFolder::open_or_create(options.path, warn);
  announce_seed(options, plan.seed);
  const Guardian guardian;
  Progress progress;
  plan.on_tick = [&] {
    progress.update([&] { return one_line(read_status(campaign, [](const std::string&) {})); });
  };
  const std::optional<std::string> no_verdict = run_campaign(campaign, plan);
  if (!print_status(options, campaign).findings.empty()) return ExitCode::subject_failed;
  if (no_verdict) note("pincheck: no verdict: " + *no_verdict);
  return no_verdict ? ExitCode::no_verdict : ExitCode::ok;
}

ExitCode fuzz_status(const Options& options) {
  print_status(options, CampaignFolder::open(options.path));
  return ExitCode::ok;
}

ExitCode fuzz_merge(const Options& options) {
  std::vector<CampaignFolder> others;
  for (const std::string& folder : options.paths) others.push_back(CampaignFolder::open(folder));
  const CampaignFolder campaign = CampaignFolder::open_or_create(options.path, warn);
  const MergeCount count = merge(campaign, others, warn);
  note(fmt::format("Added {}, {} and the counters of {}.", counted(count.inputs, "input"),
                   counted(count.findings, "finding"), counted(count.ledgers, "shard")));
  print_status(options, campaign);
  return ExitCode::ok;
}

}  // namespace pincheck::cli

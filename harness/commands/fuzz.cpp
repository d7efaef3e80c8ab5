// fuzz run, fuzz status and fuzz merge.
#include <fmt/core.h>

#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/merge.hpp"
#include "fuzz/campaign/status.hpp"
#include "harness/cli/installation.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/options.hpp"
#include "harness/commands/triage.hpp"
#include "harness/program/autopsy.hpp"
#include "harness/program/program.hpp"
#include "harness/report/json.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

using namespace fuzz;

constexpr Option time_option{"--time", "T", "How long to fuzz (default: until interrupted)"};
constexpr Option shard_option{"--shard", "I/N",
                              "Be one of N runs that share the folder; count from 0 or from 1"};
constexpr Option target_option{"--target", "FILE",
                               "Fuzz your own engine: a program made by pincheck_add_engine"};

std::uint64_t total_executions(const Status& status) {
  return status.executions[0] + status.executions[1];
}

std::string one_line(const Status& status) {
  return fmt::format("{}{} executions ({}/s), {} features, {} inputs, {}",
                     status.seconds_left ? describe(Seconds{*status.seconds_left}) + " left: " : "",
                     grouped(total_executions(status)),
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
      grouped(total_executions(status)), grouped(status.executions[0]),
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
          {"executions", total_executions(status)},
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

Status print_status(const Arguments& arguments, const CampaignFolder& campaign) {
  Status status = read_status(campaign, warn);
  print(arguments.has(options::json) ? to_text(to_json(status)) : in_full(status));
  return status;
}

// Shard N of N is shard 0, so that arrays may count from either.
std::string shard_name_of(const Arguments& arguments) {
  const std::string text = arguments.text(shard_option).value_or("0/1");
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos)
    throw UsageError("--shard is I/N, such as 2/8, not \"" + text + '"');
  const std::uint64_t count =
      parse_number(text.substr(slash + 1), "the N of --shard I/N", 1, 1'000'000);
  return fmt::format("{}-of-{}",
                     parse_number(text.substr(0, slash), "the I of --shard I/N", 0, count) % count,
                     count);
}

std::vector<TargetProgram> targets_of(const Arguments& arguments) {
  if (const std::optional<std::string> file = arguments.text(target_option)) {
    if (arguments.has(options::fault)) throw UsageError("give --fault or --target, not both");
    if (!find_program(fs::absolute(*file)))
      throw UsageError("--target: " + *file + " is not an executable file");
    return {{TargetKind::differential, fs::absolute(*file).lexically_normal(),
             fs::path(*file).filename(), "", sanitizer_environment()}};
  }
  return {
      {TargetKind::differential, helper_program("fuzz-differential"), subject_of(arguments).name,
       arguments.text(options::fault).value_or(""), sanitizer_environment()},
      {TargetKind::reader, helper_program("fuzz-reader"), "the text reader", "",
       sanitizer_environment()}};
}

ExitCode run(const Arguments& arguments) {
  CampaignPlan plan{.shard_name = shard_name_of(arguments),
                    .seed = seed_of(arguments),
                    .time = arguments.duration(time_option).value_or(forever),
                    .jobs = jobs_of(arguments),
                    .targets = targets_of(arguments),
                    .seed_corpus = data_path("seeds"),
                    .is_false_start = is_sanitizer_false_start,
                    .warn = warn};
  const CampaignFolder campaign = CampaignFolder::open_or_create(arguments.operands[0], warn);
  announce_seed(arguments, plan.seed);
  {
    Progress progress;
    const Triage triage{arguments, campaign.findings(), plan.seed, arguments.has(target_option)};
    plan.triage = [&](const Suspicion& suspicion, const IsKnown& is_known) {
      return triage(suspicion, is_known);
    };
    plan.on_tick = [&] {
      progress.update([&] { return one_line(read_status(campaign, [](const std::string&) {})); });
    };
    run_campaign(campaign, plan);
  }
  return print_status(arguments, campaign).findings.empty() ? ExitCode::ok
                                                            : ExitCode::subject_failed;
}

ExitCode status(const Arguments& arguments) {
  print_status(arguments, CampaignFolder::open(arguments.operands[0]));
  return ExitCode::ok;
}

ExitCode merge_campaigns(const Arguments& arguments) {
  std::vector<CampaignFolder> others;
  for (const std::string& folder : std::span(arguments.operands).subspan(1))
    others.push_back(CampaignFolder::open(folder));
  const CampaignFolder campaign = CampaignFolder::open_or_create(arguments.operands[0], warn);
  const MergeCount count = merge(campaign, others, warn);
  note(fmt::format("Added {}, {} and the counters of {}.", counted(count.inputs, "input"),
                   counted(count.findings, "finding"), counted(count.ledgers, "shard")));
  print_status(arguments, campaign);
  return ExitCode::ok;
}

}  // namespace

CommandSpec fuzz_run_command() {
  return {.name = "fuzz run",
          .summary = "Start or resume the campaign in a folder",
          .operands = {"DIR"},
          .options = {time_option, options::jobs, options::seed, shard_option, options::fault,
                      target_option, options::json},
          .example = "fuzz run campaign --time 8h",
          .run = run};
}

CommandSpec fuzz_status_command() {
  return {.name = "fuzz status",
          .summary = "Show a campaign's counters and findings, during or after a run",
          .operands = {"DIR"},
          .options = {options::json},
          .example = "fuzz status campaign",
          .run = status};
}

CommandSpec fuzz_merge_command() {
  return {.name = "fuzz merge",
          .summary = "Add the inputs, findings and counters of other campaigns to one",
          .operands = {"DIR", "FROM..."},
          .options = {options::json},
          .example = "fuzz merge campaign laptop-campaign server-campaign",
          .run = merge_campaigns};
}

}  // namespace pincheck

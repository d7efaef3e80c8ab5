// fuzz run, fuzz status and fuzz merge.
#include <fmt/format.h>

#include <algorithm>

#include "cli/board_file.hpp"
#include "cli/conclusion.hpp"
#include "cli/installation.hpp"
#include "cli/linked_subject.hpp"
#include "cli/status_report.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/merge.hpp"
#include "support/guardian.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

using namespace fuzz;

void print_status(const Options& options, const CampaignFolder& campaign) {
  const Status status = read_status(campaign, warn);
  print(options.json ? to_text(cli::to_json(status)) : in_full(status));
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

// An input holds two cases, so each case of a file goes in after the one before it.
void add_seeds(const fs::path& file, std::vector<std::string>& inputs) {
  const Input cases = read_board_file(file).cases;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (cases[index].size() > max_encoded_size) {
      throw UsageError(fmt::format("{}: case {}: N is {}, but a campaign takes at most {}",
                                   file.string(), index + 1, cases[index].size(),
                                   max_encoded_size));
    }
    if (index > 0) inputs.push_back(encode({cases[index - 1], cases[index]}));
  }
  if (cases.size() == 1) inputs.push_back(encode(cases));
}

std::vector<std::string> seed_inputs_of(const Options& options) {
  std::vector<std::string> inputs;
  for (const fs::path path : options.paths) {
    const bool is_folder_of_files = fs::is_directory(path) && !fs::exists(path / "input.txt");
    const std::vector<fs::path> files =
        is_folder_of_files ? kept_files_in(path) : std::vector{path};
    if (files.empty()) throw UsageError(path.string() + " holds no board file that ends in .txt");
    for (const fs::path& file : files) add_seeds(file, inputs);
  }
  return inputs;
}

// The one that was named; or else the one that the campaign has; or else the table engine.
CampaignSubject choose_subject(const CampaignFolder& campaign,
                               const std::optional<CampaignSubject>& named) {
  const std::optional<CampaignSubject> recorded =
      named ? read_subject(campaign) : recorded_subject(campaign);
  CampaignSubject subject = named.value_or(recorded.value_or(CampaignSubject{}));
  if (recorded && *recorded != subject) {
    warn(fmt::format("this was a campaign of another subject, {}; from now on it is one of {}",
                     recorded->in_full(), subject.in_full()));
  } else if (!recorded && !named && !read_ledgers(campaign, ignore_warning).empty()) {
    warn(
        "this campaign has recorded no subject, so the table engine is taken; for your own engine, "
        "give --target once");
  }
  write_subject(campaign, subject);
  return subject;
}

void warn_of_other_subjects(const Status& status, const CampaignPlan& plan) {
  for (const auto& [finding, hits] : status.findings) {
    if (finding.state.is_fixed ||
        std::ranges::count(plan.targets, finding.subject, &TargetProgram::subject) > 0)
      continue;
    warn(fmt::format("{} is a finding in {}, and stays open until that is rechecked",
                     finding.name(), finding.subject));
  }
}

// The screen is not worth ending a shard for.
std::string live(const CampaignFolder& campaign, std::string (*form)(const Status&)) try {
  return form(read_status(campaign, ignore_warning));
} catch (const std::system_error& error) {
  return error.what();
}

}  // namespace

ExitCode fuzz_run(const Options& options) {
  const Timer timer;
  const std::optional<CampaignSubject> named = subject_named_by(options);
  CampaignPlan plan{.shard_name = shard_name_of(options),
                    .seed = seed_of(options),
                    .time = options.time.value_or(forever),
                    .jobs = options.job_count(),
                    .stops_at_a_finding = options.stop_on_finding,
                    .seed_corpus = data_path("seeds"),
                    .seed_inputs = seed_inputs_of(options),
                    .tell = [](const std::string& news) { note(printable(news)); },
                    .warn = warn};
  const CampaignFolder campaign = CampaignFolder::open_or_create(options.path, warn);
  const Guardian guardian;
  Descriptor lock = lock_shard(campaign, plan.shard_name);
  const CampaignSubject subject = choose_subject(campaign, named);
  const TestedEngine linked = linked_subject(subject, options);
  plan.targets = targets_of(subject, linked.builds.own_files);
  plan.subject = linked.subject.get();
  plan.origin = linked.origin;
  plan.another_subject = [&] { return linked_subject(subject, options, linked.old).subject; };
  plan.old_failures = linked.old;
  plan.with_old_faults = linked.builds.subject.get();
  plan.stages = {.domain = linked.subject->traits().domain,
                 .seed = plan.seed,
                 .regressions = regression_inputs(),
                 .literals = linked.builds.literals,
                 .compares_costs = linked.compares_costs()};

  announce_seed(options, plan.seed);
  const bool has_run = !read_ledgers(campaign, ignore_warning).empty();
  note("fuzzing " + printable(subject.name()) +
       (has_run ? ", from where the campaign stands" : ""));
  Progress progress;
  plan.on_tick = [&] {
    progress.update([&] { return live(campaign, one_line); },
                    [&] { return live(campaign, in_full); });
  };
  const CampaignEnd end = run_campaign(campaign, plan);
  lock = Descriptor();
  const Status status = read_status(campaign, warn);
  warn_of_other_subjects(status, plan);
  Results results{.tests = tests_of(status, end.known, plan.origin),
                  .time = timer.elapsed(),
                  .text = in_full(status),
                  .details = cli::to_json(status)};
  results.details["covered"] = pincheck::to_json(end.reach);
  results.details["worst_case"] = nullptr;
  results.details["known"] = Json::array();
  using Outcome = TestCase::Outcome;
  for (const TestCase& test : results.tests) {
    if (test.outcome != Outcome::known) continue;
    results.details["known"].push_back(test.folder.string());
    results.text += printable("Known: " + test.name + ". " + test.message) + '\n';
  }
  if (end.no_verdict) {
    results.tests.push_back({subject.name(), Outcome::undecided, *end.no_verdict});
  } else if (exit_code_of(results.tests) == ExitCode::ok) {
    results.tests.push_back(
        {subject.name(), interrupted() ? Outcome::interrupted : Outcome::passed});
    results.covered = pincheck::describe(end.reach);
    results.remarks = end.remarks;
    if (end.worst_case) {
      const SavedWorstCase saved = save(*end.worst_case, plan.subject->traits().name,
                                        campaign.shard(plan.shard_name).root / worst_cases_folder);
      std::ranges::move(remarks_on(*end.worst_case), std::back_inserter(results.remarks));
      results.remarks.push_back(saved.remark);
      results.details["worst_case"] = pincheck::to_json(*end.worst_case, saved);
    }
    results.text += '\n' + results.covered + remark_lines(results.remarks);
  }
  const ExitCode code = publish(options, results);
  if (interrupted()) note("The campaign is saved, and the same command resumes it.");
  return code;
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
                   counted(count.findings, "finding"), counted(count.ledgers, "run")));
  print_status(options, campaign);
  return ExitCode::ok;
}

}  // namespace pincheck::cli

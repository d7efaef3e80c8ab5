// fuzz run, fuzz status and fuzz merge.
#include <fmt/format.h>

#include <algorithm>

#include "cli/installation.hpp"
#include "cli/status_report.hpp"
#include "cli/subject.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/changes.hpp"
#include "fuzz/campaign/merge.hpp"
#include "harness/findings/report/replay.hpp"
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
NamedSubject choose_subject(const CampaignFolder& campaign,
                            const std::optional<NamedSubject>& named) {
  const std::optional<NamedSubject> recorded =
      named ? read_subject(campaign) : recorded_subject(campaign);
  // A command that is spelled in another way keeps the name that its findings have.
  if (recorded &&
      (!named || (named->words() == recorded->words() && named->folder == recorded->folder)))
    return *recorded;
  if (recorded) {
    warn(fmt::format("this was a campaign of another subject, {}; from now on it is one of {}",
                     recorded->in_full(), named->in_full()));
  } else if (!named && !read_ledgers(campaign, ignore_warning).empty()) {
    warn(
        "this campaign has recorded no subject, so the table engine is taken; for your own engine, "
        "give --target once");
  }
  return named.value_or(NamedSubject{});
}

// A run must not mix two builds of a target, nor end while a linker is writing one, so it runs a
// copy. Empty if there is no target, or if it finds its libraries only where it is.
fs::path copy_of_the_target(const NamedSubject& subject, const fs::path& folder) try {
  if (subject.target.empty()) return {};
  fs::path copy = folder / subject.target.filename();
  fs::copy_file(subject.target, copy);
  builds_of(copy);
  return copy;
} catch (const std::runtime_error&) {
  return {};
}

void add_the_subject(const ReadySubject& ready, const fs::path& copy, CampaignPlan& plan) {
  plan.jobs = ready.jobs();
  plan.targets = targets_of(ready.named(), ready.engine().builds.own_files);
  if (!copy.empty()) plan.targets.front().file = copy;
  plan.subject = &ready.subject();
  plan.origin = ready.origin();
  plan.another_subject = [&ready] { return ready.another(); };
  plan.old_failures = ready.engine().old;
  plan.with_old_faults = &ready.with_old_faults();
  plan.stages = ready.stages(plan.seed);
  plan.explain = [&ready](Finding& finding, Subject& builds, const Deadline& deadline) {
    ready.explainer()(finding, builds, deadline);
    std::ranges::move(ready.remarks(&finding), std::back_inserter(finding.remarks));
  };
  plan.add_afterword = std::bind_front(&ReadySubject::add_afterword, &ready);
}

void announce(const CampaignFolder& campaign, const CampaignPlan& plan) {
  const std::string subject = printable(plan.targets.front().subject);
  const Status status = read_status(campaign, ignore_warning);
  const std::optional<std::string> changes =
      note_the_subject(campaign.shard(plan.shard_name), plan.origin);
  if (status.total_executions() == 0) return note("fuzzing " + subject);
  note(fmt::format("resuming the campaign of {}, after {} and {}.", subject,
                   pincheck::describe(Seconds{status.seconds}),
                   counted(status.total_executions(), "execution")));
  if (changes) note(printable(*changes));
}

void warn_if_it_has_changed(const ReadySubject& ready) {
  if (origin_of({}, ready.origin().words, {}).hash != ready.origin().hash)
    warn(ready.named().name() +
         " has changed since this run began; run again for a verdict on it as it is now");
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

// Shows the status as it changes. That of a large campaign takes long to read, and is shown less
// often.
class LiveStatus {
 public:
  explicit LiveStatus(const CampaignFolder& campaign) : campaign_(campaign) {}

  void update() {
    if (!pause_.expired()) return;
    const Timer timer;
    progress_.update([this] { return text(one_line); }, [this] { return text(in_full); });
    pause_ = Timer(timer.elapsed() / share_of_the_time);
  }

 private:
  static constexpr double share_of_the_time = 0.02;

  // The screen is not worth ending a shard for.
  std::string text(std::string (*form)(const Status&)) const try {
    return form(read_status(campaign_, ignore_warning));
  } catch (const std::system_error& error) {
    return error.what();
  }

  const CampaignFolder& campaign_;
  Progress progress_;
  Timer pause_{Seconds{0}};
};

Results results_of(const CampaignFolder& campaign, const CampaignPlan& plan,
                   const CampaignEnd& end) {
  using Outcome = TestCase::Outcome;
  const std::string& name = plan.targets.front().subject;
  const Status status = read_status(campaign, warn);
  warn_of_other_subjects(status, plan);
  Results results{.tests = tests_of(status, end.known, plan.origin),
                  .text = in_full(status),
                  .details = cli::to_json(status)};
  results.details.update({{"ended_by", run_ending_names[static_cast<int>(end.ending)]},
                          {"covered", pincheck::to_json(end.reach)},
                          {"worst_case", nullptr},
                          {"known", Json::array()}});
  for (const TestCase& test : results.tests) {
    if (test.outcome != Outcome::known) continue;
    results.details["known"].push_back(test.folder.string());
    results.text += printable("Known: " + test.name + ". " + test.message) + '\n';
  }
  if (end.ending == RunEnding::quiet)
    results.text += "\nThis run ended because nothing was new for " +
                    pincheck::describe(plan.until_quiet) + ".\n";
  if (end.no_verdict) {
    results.tests.push_back({name, Outcome::undecided, *end.no_verdict});
  } else if (exit_code_of(results.tests) == ExitCode::ok) {
    results.tests.push_back({name, interrupted() ? Outcome::interrupted : Outcome::passed});
    results.covered = pincheck::describe(end.reach);
    results.remarks = end.afterword.remarks;
    results.details["worst_case"] = tell_worst_case(
        end.afterword.worst_case, name, campaign.shard(plan.shard_name).root, results.remarks);
    results.text += printable_lines('\n' + results.covered + remark_lines(results.remarks));
  }
  return results;
}

}  // namespace

ExitCode fuzz_run(const Options& options) {
  const Timer timer;
  const std::optional<NamedSubject> named = subject_named_by(options);
  CampaignPlan plan{.shard_name = shard_name_of(options),
                    .seed = seed_of(options),
                    .time = options.time.value_or(forever),
                    .until_quiet = options.until_quiet.value_or(forever),
                    .stops_at_a_finding = options.stop_on_finding,
                    .seed_corpus = data_path("seeds"),
                    .seed_inputs = seed_inputs_of(options),
                    .tell = [](const std::string& news) { note(printable(news)); },
                    .warn = warn};
  const CampaignFolder campaign = CampaignFolder::open_or_create(options.path, warn);
  const Guardian guardian;
  Descriptor lock = lock_shard(campaign, plan.shard_name);
  const NamedSubject subject = choose_subject(campaign, named);
  // A first subject is recorded at once, for other shards. Another takes its place only once it is
  // built.
  if (!read_subject(campaign)) write_subject(campaign, subject);
  const ScratchFolder scratch;
  const fs::path copy = copy_of_the_target(subject, scratch.path());
  ReadySubject ready(subject, options, baseline_for(subject, options), copy);
  ready.add_sanitized_build();
  write_subject(campaign, subject);
  add_the_subject(ready, copy, plan);

  announce_seed(options, plan.seed);
  announce(campaign, plan);
  LiveStatus live(campaign);
  plan.on_tick = [&] { live.update(); };
  const CampaignEnd end = run_campaign(campaign, plan);
  lock = Descriptor();
  warn_if_it_has_changed(ready);
  Results results = results_of(campaign, plan, end);
  results.time = timer.elapsed();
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

#include "cli/subject.hpp"

#include <fmt/format.h>

#include "cli/installation.hpp"
#include "explain/explain.hpp"
#include "fuzz/campaign/records.hpp"
#include "fuzz/campaign/text_triage.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/findings/report/replay.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "harness/subjects/process/serve.hpp"
#include "solutions/tester.hpp"
#include "support/git.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

using namespace fuzz;

constexpr const char* built_in_target = "fuzz-differential";

constexpr Seconds time_for_a_worst_case{1.5};

// Every pass of crosscheck pays for it, and the table engine takes a millisecond for any board.
constexpr Seconds time_for_our_worst_case{0.15};

std::shared_ptr<Subject> sanitized_build_of(Traits traits, const std::string& fault) {
  Words words{helper_program(built_in_target), std::string(solve_flag)};
  if (!fault.empty()) words.push_back(std::string(protocol::fault_flag) + fault);
  traits.is_process = true;
  traits.build = Build::sanitized;
  Launcher launcher = sanitized_launcher(words, Leaks::fatal);
  launcher.own_files = pinchecks_own_files;
  return std::make_shared<Program>(traits, launcher);
}

// As the judge would run it. It is only timed: its answers are compared with its own.
Program table_engine_as_a_solution(const std::string& name) {
  return {{.name = name, .domain = judge_domain, .is_process = true},
          plain_launcher({"/proc/self/exe", "solve", "--jobs", "1"})};
}

// Of the last file that its words name. A program that was built in a checkout is not tracked
// there.
std::string commit_of_a_solution(const Words& words) {
  const auto file = std::find_if(words.rbegin(), words.rend(), [](const std::string& word) {
    std::error_code no_path;
    return word.starts_with('/') && fs::is_regular_file(word, no_path);
  });
  return file == words.rend() ? "" : commit_of(*file, is_source_name(*file));
}

}  // namespace

std::optional<NamedSubject> subject_named_by(const Options& options) {
  const int ways = options.source.has_value() + options.command.has_value() +
                   options.target.has_value() + !options.fault.empty();
  if (ways > 1)
    throw UsageError("give only one of SOURCE, --target, --fault and a command after --");
  if (options.maximum_only && ways > 0 && options.fault.empty())
    throw UsageError("--maximum-only is for the table engine, or for a --fault");
  if (ways == 0) return std::nullopt;
  if (options.source) {
    if (options.source->empty()) throw UsageError("the SOURCE has an empty name");
    return NamedSubject{.source = *options.source};
  }
  if (options.command)
    return NamedSubject{.command = options.command, .folder = fs::current_path()};
  if (!options.target) return NamedSubject{.fault = fault_named(options.fault).name};
  const fs::path file = fs::absolute(*options.target).lexically_normal();
  if (!find_program(file))
    throw UsageError("--target: " + *options.target + " is not an executable file");
  return NamedSubject{.target = file};
}

std::optional<NamedSubject> recorded_subject(const CampaignFolder& campaign) {
  std::optional<NamedSubject> subject = read_subject(campaign);
  if (!subject) return std::nullopt;
  const auto require = [&](bool is_there, const char* what, const fs::path& path,
                           const char* remedy) {
    if (path.empty() || is_there) return;
    throw UsageError(fmt::format("the {} of {} is not there: {}; {}", what,
                                 campaign.root().string(), path.string(), remedy));
  };
  require(find_program(subject->target).has_value(), "target", subject->target,
          "build it, or name it with --target");
  require(fs::exists(subject->source), "source", subject->source, "name it again");
  require(fs::exists(subject->folder), "command's folder", subject->folder,
          "give the command again");
  return subject;
}

std::optional<Baseline> baseline_for(const NamedSubject& subject, const Options& options) {
  if (!subject.target.empty()) return choose_baseline(options.baseline, options.max_slowdown);
  if (options.baseline) throw UsageError("a baseline is for your own engine, which --target names");
  return std::nullopt;
}

ReadySubject::ReadySubject(NamedSubject named, const Options& options,
                           std::optional<Baseline> baseline, fs::path copy)
    : named_(std::move(named)),
      options_(options),
      baseline_(std::move(baseline)),
      copy_(std::move(copy)) {
  if (!named_.target.empty()) {
    engine_ = engine_of_a_target(nullptr);
  } else if (named_.is_our_own()) {
    const auto builds =
        std::make_shared<Builds>(made_safe(subject_named(named_.fault, options.view())));
    const Words view = options.maximum_only ? Words{"--maximum-only"} : Words{};
    engine_ = {
        {builds}, builds, origin_of(options.program, named_.words() + view, own_toolchains())};
  } else {
    solution_ = named_.command ? std::make_shared<Solution>(*named_.command, named_.folder)
                               : std::make_shared<Solution>(named_.source, data_path("runtime"));
    engine_.subject = {solution_, &solution_->subject()};
    engine_.builds.literals = solution_->literals();
    Origin& origin = engine_.origin = origin_of(options.program, named_.words(), {});
    origin.toolchain = solution_->built().toolchain;
    origin.commit = commit_of_a_solution(origin.words);
    if (named_.command) {
      origin.how_to_run = [words = Words(origin.words.begin() + 1, origin.words.end())](Build) {
        return ShellCommands{"", shell_command(words)};
      };
      return;
    }
    origin.how_to_run = solution_->built().how_to_run;
    origin.entry.file = origin.words.front();
    origin.own_files.sources = {origin.entry.file};
  }
}

TestedEngine ReadySubject::engine_of_a_target(std::shared_ptr<OldFailures> old) const {
  return tested_engine(options_.program, named_.target, baseline_, std::move(old), {}, copy_);
}

std::shared_ptr<Subject> ReadySubject::another() const {
  if (solution_) return solution_->another_subject();
  if (!named_.target.empty()) return engine_of_a_target(engine_.old).subject;
  ReadySubject other(named_, options_);
  if (is_sanitized_too_) other.add_sanitized_build();
  return other.engine_.subject;
}

void ReadySubject::add_sanitized_build() {
  if (!named_.is_our_own() || !has_helper_program(built_in_target) || options_.maximum_only) return;
  is_sanitized_too_ = true;
  engine_.builds.subject->add(Build::sanitized,
                              sanitized_build_of(subject().traits(), named_.fault));
  engine_.origin.toolchain = [own = engine_.origin.toolchain](Build build) {
    // The target knows of no other build than itself.
    return build == Build::optimized
               ? own(build)
               : builds_of(helper_program(built_in_target)).toolchains[Build::optimized];
  };
}

Seconds ReadySubject::default_time() const {
  return solution_ ? solution_->built().default_budget : native_budget;
}

Budget ReadySubject::budget(Progress& progress) const {
  Budget budget = budget_of(options_, progress);
  budget.jobs = jobs();
  if (subject().traits().has_measured_pace() && (!named_.command || budget.jobs > 1))
    budget.turns_ahead = turns_ahead_for_all_cores;
  budget.on_finding = explainer();
  return budget;
}

StagePlan ReadySubject::stages(std::uint64_t seed) const {
  return {.domain = subject().traits().domain,
          .seed = seed,
          .regressions = regression_inputs(),
          .literals = engine_.builds.literals,
          .compares_costs = engine_.compares_costs()};
}

decltype(Budget::on_finding) ReadySubject::explainer() const {
  return [solution = solution_](Finding& finding, Subject& builds, const Deadline& deadline) {
    if (solution) solution->locate(finding, deadline);
    explain(finding, builds, deadline);
  };
}

Sentences ReadySubject::remarks(const Finding* finding) const {
  if (!solution_) return {};
  return solution_->remarks(finding == nullptr ||
                            finding->failure.kind != FailureKind::output_format);
}

void ReadySubject::add_afterword(const Records& records, const Budget& budget, SearchResult& result,
                                 Afterword& afterword) const {
  if (solution_) {
    if (const auto warning = warning_of_stray_spaces(subject(), budget.deadline))
      afterword.remarks.push_back(*warning);
    time_the_worst_case(*solution_, records, time_for_a_worst_case, budget, result, afterword);
    std::ranges::move(remarks(), std::back_inserter(afterword.remarks));
    return;
  }
  std::optional<WorstCase> worst;
  if (subject().traits().is_table_engine) {
    Program program = table_engine_as_a_solution(subject().traits().name);
    worst = find_worst_case(program, options_.seed.value_or(0), time_for_our_worst_case);
  } else {
    worst = measure_worst_case(subject(), Build::optimized, records, time_for_a_worst_case, budget);
  }
  if (worst && !worst->timing.result.findings.empty()) {
    result.findings = worst->timing.result.findings;
  } else {
    afterword.worst_case = std::move(worst);
  }
}

Conclusion ReadySubject::conclusion_on(SearchResult result) const {
  for (Finding& finding : result.findings)
    std::ranges::move(remarks(&finding), std::back_inserter(finding.remarks));
  return {subject().traits().name, std::move(result), origin()};
}

TargetProgram reader_target() {
  return {TargetKind::reader, helper_program("fuzz-reader"), reader_subject, "",
          pinchecks_own_files};
}

std::vector<TargetProgram> targets_of(const NamedSubject& subject, const OwnFiles& own_files) {
  if (!subject.is_our_own())
    return {{TargetKind::differential, subject.target, subject.name(), "", own_files}};
  return {{TargetKind::differential, helper_program(built_in_target), subject.name(), subject.fault,
           pinchecks_own_files},
          reader_target()};
}

void warn_if_only_the_text_fails(Subject& subject, const GivenFile& given,
                                 const Deadline& deadline) {
  if (!subject.traits().reads_files() || !is_judge_legal(given.cases) ||
      given.text == to_text(given.cases, given.layout()))
    return;
  if (const std::optional<Failure> failure =
          failure_on_text(subject, given.cases, given.text, deadline)) {
    warn(fmt::format(
        "{} is right on these boards as the judge writes them, but fails on the file as it is "
        "saved ({}). The judge's files have no blank lines, comments or other separators.",
        subject.traits().name,
        failure->detail.empty() ? "a wrong answer" : "it " + failure->detail.english()));
  }
}

}  // namespace pincheck::cli

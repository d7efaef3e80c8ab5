#include "cli/linked_subject.hpp"

#include <fmt/format.h>

#include "cli/conclusion.hpp"
#include "cli/installation.hpp"
#include "fuzz/campaign/text_triage.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/findings/report/replay.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/engine_builds.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "harness/subjects/process/serve.hpp"

namespace pincheck::cli {
namespace {

using namespace fuzz;

constexpr const char* built_in_target = "fuzz-differential";

std::shared_ptr<Subject> sanitized_build_of(Traits traits, const std::string& fault) {
  Words words{helper_program(built_in_target), std::string(solve_flag)};
  if (!fault.empty()) words.push_back(std::string(protocol::fault_flag) + fault);
  traits.is_process = true;
  traits.build = Build::sanitized;
  Launcher launcher = sanitized_launcher(words, Leaks::fatal);
  launcher.own_files = pinchecks_own_files;
  return std::make_shared<Program>(traits, launcher);
}

}  // namespace

std::optional<CampaignSubject> subject_named_by(const Options& options) {
  if (!options.fault.empty()) return CampaignSubject{.fault = fault_named(options.fault).name};
  if (!options.target) return std::nullopt;
  const fs::path file = fs::absolute(*options.target).lexically_normal();
  if (!find_program(file))
    throw UsageError("--target: " + *options.target + " is not an executable file");
  return CampaignSubject{file};
}

std::optional<CampaignSubject> recorded_subject(const CampaignFolder& campaign) {
  std::optional<CampaignSubject> subject = read_subject(campaign);
  if (subject && !subject->target.empty() && !find_program(subject->target)) {
    throw UsageError(
        fmt::format("the target of {} is not there: {}; build it, or name it with --target",
                    campaign.root().string(), subject->target.string()));
  }
  return subject;
}

TargetProgram reader_target() {
  return {TargetKind::reader, helper_program("fuzz-reader"), reader_subject, "",
          pinchecks_own_files};
}

std::vector<TargetProgram> targets_of(const CampaignSubject& subject, const OwnFiles& own_files) {
  if (!subject.target.empty())
    return {{TargetKind::differential, subject.target, subject.name(), "", own_files}};
  return {{TargetKind::differential, helper_program(built_in_target), subject.name(), subject.fault,
           pinchecks_own_files},
          reader_target()};
}

void refuse_the_baseline() {
  throw UsageError("a baseline is for your own engine, which --target names");
}

// Somebody's own engine is only in its target. Ours is linked in here too, and the target is then
// its build with sanitizers.
TestedEngine linked_subject(const CampaignSubject& subject, Options options,
                            std::shared_ptr<OldFailures> old) {
  if (!subject.target.empty()) {
    return tested_engine(options.program, subject.target,
                         choose_baseline(options.baseline, options.max_slowdown), std::move(old));
  }
  if (choose_baseline(options.baseline, options.max_slowdown)) refuse_the_baseline();
  options.fault = subject.fault;
  const auto builds =
      std::make_shared<Builds>(made_safe(subject_named(subject.fault, options.view())));
  Origin origin = built_in_origin(options);
  if (!has_helper_program(built_in_target) || options.maximum_only)
    return {{builds}, builds, origin};
  builds->add(Build::sanitized, sanitized_build_of(builds->traits(), subject.fault));
  origin.toolchain = [own = origin.toolchain](Build build) {
    // The target knows of no other build than itself.
    return build == Build::optimized
               ? own(build)
               : builds_of(helper_program(built_in_target)).toolchains[Build::optimized];
  };
  return {{builds}, builds, origin};
}

}  // namespace pincheck::cli

// Somebody's own engine as the test program and the commands get it, with or without a baseline.
#pragma once

#include "harness/search/baseline.hpp"
#include "harness/search/costs.hpp"
#include "harness/subjects/process/engine_builds.hpp"

namespace pincheck {

struct Baseline {
  // The build folder of the same project at an earlier commit.
  fs::path folder;
  // Nothing if any is accepted.
  std::optional<double> max_slowdown = default_max_slowdown;

  // As a user would type it.
  std::string max_slowdown_in_words() const;
};

// From --baseline and --max-slowdown, or else from their variables. Throws UsageError.
std::optional<Baseline> choose_baseline(std::optional<std::string> folder,
                                        std::optional<std::string> max_slowdown);

struct TestedEngine {
  EngineBuilds builds;
  // What a search gets. With a baseline it has only new faults, and the build that compares costs.
  std::shared_ptr<Subject> subject;
  Origin origin;
  std::optional<Baseline> baseline;
  // Null without that.
  std::shared_ptr<OldFailures> old;

  bool compares_costs() const { return baseline && baseline->max_slowdown; }
};

// `pincheck` is how to call that program, and `property` as for builds_of. A `copy` of the engine's
// program runs in its place. Throws UsageError if the baseline is missing or unusable.
TestedEngine tested_engine(const std::string& pincheck, const fs::path& program,
                           const std::optional<Baseline>& baseline,
                           std::shared_ptr<OldFailures> old = {}, const std::string& property = {},
                           const fs::path& copy = {});

}  // namespace pincheck

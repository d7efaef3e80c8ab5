// The search for an input on which a solution fails.
#pragma once

#include <functional>
#include <vector>

#include "harness/report/report.hpp"
#include "harness/solution/stages.hpp"

namespace pincheck {

struct TestOptions {
  Seconds budget{15};
  // Goes on after a finding, for others of different causes.
  bool keeps_going = false;
  MinimizeOptions minimizing;
  std::function<void(const Stage&, std::uint64_t boards)> on_progress;
};

struct StageTally {
  std::string name;
  std::uint64_t boards = 0;
  Seconds time{0};
  bool is_complete = false;
};

struct TestResult {
  std::vector<Report> reports;
  // Of the stages that apply to this solution.
  std::vector<StageTally> stages;
  std::vector<std::string> remarks;
  bool was_interrupted = false;
};

// Goes round the stages in ever longer turns, so that each has had one early, however slow the
// program. The first round is always finished.
TestResult test_solution(Solution& solution, std::vector<Stage> stages, const TestOptions& options);

}  // namespace pincheck

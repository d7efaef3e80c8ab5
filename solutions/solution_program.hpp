#pragma once

#include <set>

#include "harness/subjects/process/program.hpp"
#include "solutions/stack_trace.hpp"

namespace pincheck {

// Only what the judge could give a solution can make it fail.
inline constexpr Domain judge_domain{
    .is_legal_only = true, .max_size = judge_max_size, .cases_in_a_file = judge_case_count};

// A contestant's program. It forgives some of their habits, and remembers them for a remark.
class SolutionProgram : public Program {
 public:
  SolutionProgram(std::string name, Launcher launcher, std::optional<CostModel> costs = {},
                  Domain domain = judge_domain)
      : Program({.name = std::move(name), .domain = domain, .is_process = true},
                std::move(launcher), costs) {}

  Run run(std::span<const Board> cases, const Limits& limits) override;
  std::unique_ptr<Subject> fork() override { return fork_of(*this); }
  void join(Subject& forked) override;

  // Things that it does which are no failure here but may be one for the judge, each as the
  // identifier of a remark.
  const std::set<std::string>& habits() const { return habits_; }
  // The first flaw of format that left its answers readable.
  const std::optional<Failure>& format_flaw() const { return format_flaw_; }

  // Gives the same program without the counter of its work, if that takes room on the stack.
  std::function<std::unique_ptr<Subject>()> without_the_counter;

 private:
  Run run_past_the_counters_overflow(std::span<const Board> cases, const Limits& limits);
  Run read_answers(OutputReader& output, const Exit& exit, std::size_t cases) override;
  std::optional<Failure> read_report(std::string_view errors) const override {
    return read_stack_trace(errors, launcher().own_files);
  }

  std::set<std::string> habits_;
  std::optional<Failure> format_flaw_;
};

}  // namespace pincheck

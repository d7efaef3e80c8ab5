// What `test` and `minimize` share: a solution named by SOURCE or by the words after "--".
#pragma once

#include <memory>
#include <optional>

#include "harness/cli/command.hpp"
#include "harness/report/report.hpp"
#include "harness/solution/solution.hpp"

namespace pincheck {

class SolutionChoice {
 public:
  // SOURCE is the operand at that index, if there is one. Throws UsageError if both are given.
  SolutionChoice(const Arguments& arguments, std::size_t source_index);

  bool is_given() const { return source_ || arguments_.command; }

  std::unique_ptr<Solution> build() const;

  // Runs the given cases, and minimizes if they fail.
  std::optional<Report> examine_input(Solution& solution, const Input& input,
                                      const MinimizeOptions& options) const;

  // Adds the replay command and the remarks on the solution.
  void complete(Report& report, Solution& solution) const;

 private:
  const Arguments& arguments_;
  std::optional<std::string> source_;
};

}  // namespace pincheck

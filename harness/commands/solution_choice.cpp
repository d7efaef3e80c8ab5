#include "harness/commands/solution_choice.hpp"

#include "harness/cli/installation.hpp"
#include "harness/solution/examiner.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {

SolutionChoice::SolutionChoice(const Arguments& arguments, std::size_t source_index)
    : arguments_(arguments) {
  if (source_index < arguments.operands.size()) source_ = arguments.operands[source_index];
  if (source_ && arguments.command)
    throw UsageError("give a SOURCE or a command after --, not both");
}

std::unique_ptr<Solution> SolutionChoice::build() const {
  if (source_) return std::make_unique<Solution>(*source_, data_path("runtime"));
  return std::make_unique<Solution>(program_from_words(*arguments_.command));
}

std::optional<Report> SolutionChoice::examine_input(Solution& solution, const Input& input,
                                                    const MinimizeOptions& options) const {
  std::optional<Report> report = examine_cases(solution, input, options);
  if (report) complete(*report, solution);
  return report;
}

void SolutionChoice::complete(Report& report, Solution& solution) const {
  report.replay.before = {arguments_.program, "test", "--input"};
  if (source_) {
    report.replay.after = {fs::absolute(*source_).lexically_normal()};
  } else {
    // Files that the command names are given their full paths, so that it runs from any folder.
    report.replay.after = {"--"};
    for (const std::string& word : *arguments_.command) {
      std::error_code no_path;
      const bool is_file = fs::is_regular_file(word, no_path) &&
                           (contains(word, "/") || &word != arguments_.command->data());
      report.replay.after.push_back(is_file ? fs::absolute(word).lexically_normal().string()
                                            : word);
    }
  }
  for (std::string& remark :
       remarks_on(solution, report.finding.failure.kind != FailureKind::output_format)) {
    report.remarks.push_back(std::move(remark));
  }
}

}  // namespace pincheck

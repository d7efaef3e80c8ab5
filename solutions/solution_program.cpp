#include "solutions/solution_program.hpp"

#include "support/text.hpp"

namespace pincheck {
namespace {

// Where the support in runtime/ sends what a solution writes to a file.
constexpr const char* output_file = "redirected-output";

bool has_read_past_the_end(const Failure& crash) {
  return contains_any(crash.log, {"EOFError", "StopIteration", "NoSuchElementException",
                                  "parse null string", "NumberFormatException: null"});
}

}  // namespace

Run SolutionProgram::run(std::span<const Board> cases, const Limits& limits) {
  if (!workplace().empty()) fs::remove(workplace() / output_file);
  Run run = Program::run(cases, limits);
  if (is_pass(run.ending) && !format_flaw_) format_flaw_ = run.format_flaw;
  Failure* failure = std::get_if<Failure>(&run.ending);
  if (failure != nullptr && run.answers.size() == cases.size() && has_read_past_the_end(*failure))
    failure->detail = say("crash.after-last-case", failure->detail);
  return run;
}

void SolutionProgram::join(Subject& forked) {
  Program::join(forked);
  auto& other = static_cast<SolutionProgram&>(forked);
  habits_.merge(other.habits_);
  if (!format_flaw_) format_flaw_ = other.format_flaw_;
}

// From its output, or from the file to which it sent that.
Run SolutionProgram::read_answers(OutputReader& output, const Exit& exit, std::size_t cases) {
  Run run = output.finish(exit.succeeded());
  for (const std::string stream : {"input", "output"}) {
    if (!contains(exit.errors, "pincheck: redirected " + stream)) continue;
    habits_.insert(stream == "input" ? "remark.redirected-input" : "remark.redirected-output");
    if (stream == "input" || is_pass(run.ending)) continue;
    OutputReader file(cases);
    file.add(read_if_present(workplace() / output_file).value_or(""));
    if (Run saved = file.finish(exit.succeeded()); saved.answers.size() > run.answers.size())
      run = std::move(saved);
  }
  if (output.has_blank_lines()) habits_.emplace("remark.blank-lines");
  return run;
}

}  // namespace pincheck

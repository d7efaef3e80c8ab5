#include "solutions/solution_program.hpp"

#include "support/text.hpp"

namespace pincheck {
namespace {

// Where the support in runtime/ sends what a solution writes to a file.
constexpr const char* output_file = "redirected-output";

constexpr int room_for_the_counter = 64;

bool has_read_past_the_end(const Failure& crash) {
  return contains_any(crash.log, {"EOFError", "StopIteration", "NoSuchElementException",
                                  "parse null string", "NumberFormatException: null"});
}

}  // namespace

Run SolutionProgram::run(std::span<const Board> cases, const Limits& limits) {
  if (!workplace().empty()) fs::remove(workplace() / output_file);
  Run run = run_past_the_counters_overflow(cases, limits);
  if (is_pass(run.ending) && !format_flaw_) format_flaw_ = run.format_flaw;
  Failure* failure = std::get_if<Failure>(&run.ending);
  if (failure != nullptr && run.answers.size() == cases.size() && has_read_past_the_end(*failure))
    failure->detail = say("crash.after-last-case", failure->detail);
  return run;
}

// The counter makes each frame larger, so an overflow counts only if there is one without it too.
Run SolutionProgram::run_past_the_counters_overflow(std::span<const Board> cases,
                                                    const Limits& limits) {
  Run run = Program::run(cases, limits);
  const Failure* failure = failure_in(run.ending);
  if (!without_the_counter || failure == nullptr || failure->kind != FailureKind::stack_overflow)
    return run;
  const Limits plainly{.deadline = limits.deadline,
                       .is_patient = true,
                       .stack_bytes = limits.stack_bytes,
                       .write = limits.write,
                       .is_terse = true};
  const Verdict own = without_the_counter()->run(cases, plainly).ending;
  if (std::holds_alternative<Inconclusive>(own)) return {.ending = own};
  if (!is_pass(own)) return run;
  Limits roomy = limits;
  roomy.stack_bytes *= room_for_the_counter;
  return Program::run(cases, roomy);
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

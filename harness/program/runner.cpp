#include "harness/program/runner.hpp"

#include <fmt/core.h>

#include <csignal>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "harness/program/autopsy.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Printed by the run-time support in harness/solution/runtime.
constexpr std::string_view input_redirected = "pincheck: redirected input";
constexpr std::string_view output_redirected = "pincheck: redirected output";

// One start, and every game over in a step or two.
Board board_without_work() {
  Grid grid(5, Tile::square);
  grid[{2, 2}] = Tile::empty;
  grid[{1, 2}] = grid[{3, 2}] = grid[{2, 1}] = grid[{2, 3}] = Tile::black_hole;
  return Board(std::move(grid));
}

}  // namespace

Runner::Runner(Program program) : program_(std::move(program)) {
  constexpr Seconds patience{8};
  const std::string input = to_text(Input{board_without_work()});
  const Exit first = execute(input, patience, judge_stack_bytes);
  // A program that hangs even here has no start-up time to speak of.
  if (first.how == Exit::How::timed_out) return;
  pace_.set_startup(std::min(first.wall, execute(input, patience, judge_stack_bytes).wall));
  // A first idea of its pace, so that no limit is ever a mere guess.
  run(Input{Board(Grid(judge_min_size))}, Seconds{2} + 10 * pace_.startup());
}

void Runner::measure_pace() {
  if (std::exchange(is_pace_measured_, true)) return;
  for (const Input& cases :
       {Input(judge_case_count, Board(Grid(10))), Input{Board(Grid(30))}, Input{Board(Grid(60))}}) {
    if (pace_.expected(pace_.workload_of(cases)) > Seconds{2} || run(cases).breakdown) return;
  }
}

Run Runner::run(std::span<const Board> cases, std::optional<Seconds> time_limit,
                std::size_t stack_bytes) {
  const Workload workload = pace_.workload_of(cases);
  const Seconds limit = time_limit.value_or(pace_.suspicious_after(workload));
  const std::string input = to_text(cases);
  const Exit exit = execute(input, limit, stack_bytes);

  Run run{.answers = read_answers(exit.output, cases.size()), .time = exit.wall};
  if (run.answers.values.size() < cases.size() && contains(exit.errors, output_redirected)) {
    Answers from_file =
        read_answers(read_if_present(program_.output_file).value_or(""), cases.size());
    if (from_file.values.size() > run.answers.values.size()) run.answers = std::move(from_file);
  }
  if (exit.succeeded() && run.answers.values.size() == cases.size()) {
    pace_.learn(workload, exit.wall);
    note_habits(exit, run.answers);
    return run;
  }
  run.breakdown = cause_of_death(exit, input, limit, stack_bytes);
  if (!run.breakdown) {
    run.breakdown = {.kind = FailureKind::output_format,
                     .detail = *run.answers.flaw,
                     .log = first_lines(exit.output, 20) + first_lines(exit.errors, 20)};
  }
  for (std::string* text : {&run.breakdown->site, &run.breakdown->detail, &run.breakdown->log}) {
    const std::string without_folder = replaced(*text, program_.output_file.parent_path() / "", "");
    *text = replaced(without_folder, program_.copy_name, program_.name);
  }
  note_habits(exit, {});
  return run;
}

Exit Runner::execute(const std::string& input, Seconds time_limit, std::size_t stack_bytes) const {
  Command command = program_.command(stack_bytes);
  command.time_limit = time_limit;
  constexpr int max_starts = 20;
  for (int starts = 1; starts <= max_starts; ++starts) {
    if (!program_.output_file.empty()) fs::remove(program_.output_file);
    OutputCollector output;
    Exit exit = run_process(
        command, {.input = input, .on_output = [&](std::string_view more) { output.add(more); }});
    exit.output = output.text();
    // Looking up a stack trace can take far longer than the run, and its line identifies the
    // failure.
    const bool was_reporting =
        program_.is_sanitized && exit.how == Exit::How::timed_out && read_autopsy(exit.errors);
    if (was_reporting && command.time_limit == time_limit) {
      command.time_limit += Seconds{10};
      continue;
    }
    if (!program_.is_sanitized || !is_sanitizer_false_start(exit)) return exit;
  }
  throw std::runtime_error(
      "the sanitizers cannot start on this machine; try `sysctl vm.mmap_rnd_bits=28`");
}

// Nothing if the program ended normally and without a word of trouble.
std::optional<Failure> Runner::cause_of_death(const Exit& exit, const std::string& input,
                                              Seconds time_limit, std::size_t stack_bytes) const {
  if (exit.how == Exit::How::out_of_memory) {
    return Failure{.kind = FailureKind::memory,
                   .detail = fmt::format("uses more than {} MB",
                                         *program_.command(stack_bytes).memory_bytes / megabyte)};
  }
  if (std::optional<Failure> reported = read_autopsy(exit.errors)) return reported;
  if (exit.how == Exit::How::timed_out) {
    return Failure{
        .kind = FailureKind::endless_loop,
        .detail = fmt::format("{}, far longer than its own pace explains", describe(exit))};
  }
  if (exit.succeeded()) return std::nullopt;

  // A shell passes a signal on as an exit status.
  if (exit.code == (exit.how == Exit::How::signalled ? SIGSEGV : 128 + SIGSEGV)) {
    // It was the stack if a larger one saves the program, or fills up as well.
    const std::size_t larger = 16 * stack_bytes;
    const Exit again = execute(input, time_limit + Seconds{0.05}, larger);
    if (again.code != exit.code || again.touched_bytes > exit.touched_bytes + larger / 2) {
      return Failure{.kind = FailureKind::stack_overflow,
                     .detail = "overflows the judge's 1 MB stack"};
    }
  }
  return Failure{
      .kind = FailureKind::crash, .detail = describe(exit), .log = first_lines(exit.errors, 40)};
}

void Runner::note_habits(const Exit& exit, const Answers& answers) {
  if (contains(exit.errors, input_redirected)) {
    habits_.emplace(
        "It redirects its input to a file. pincheck worked around that, but the judge will not: "
        "remove it before submitting.");
  }
  if (contains(exit.errors, output_redirected)) {
    habits_.emplace(
        "It redirects output to a file. pincheck worked around that, but the judge will not: "
        "remove it before submitting.");
  }
  if (answers.has_blank_lines)
    habits_.emplace("It prints blank lines between its answers, which a judge may not accept.");
}

}  // namespace pincheck

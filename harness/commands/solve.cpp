#include "board/text/writer.hpp"
#include "engine/solver.hpp"
#include "harness/cli/board_file.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/options.hpp"
#include "support/errors.hpp"
#include "support/in_order.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

constexpr Option engine_option{"--engine", "table|reference",
                               "Which engine answers (default: table)"};

// Enough work to be worth handing to a thread, and little enough to stay in its cache.
constexpr int cells_per_task = 160'000;

struct Task {
  long long first_number = 1;
  Input boards;
};

// Cuts a file into tasks. A bad case is reported after the answers before it.
class Tasks {
 public:
  explicit Tasks(const std::string& path) : file_(path) {}

  std::optional<Task> next() {
    if (error_) std::rethrow_exception(error_);
    Task task{.first_number = next_number_};
    try {
      for (int cells = 0; cells < cells_per_task; cells += task.boards.back().cell_count()) {
        std::optional<Board> board = file_.next();
        if (!board) break;
        task.boards.push_back(*std::move(board));
      }
    } catch (const UsageError&) {
      if (task.boards.empty()) throw;
      error_ = std::current_exception();
    }
    next_number_ += std::ssize(task.boards);
    return task.boards.empty() ? std::nullopt : std::optional(std::move(task));
  }

 private:
  BoardFile file_;
  long long next_number_ = 1;
  std::exception_ptr error_;
};

// Like reference::best, but a large board takes hours, so it listens for an interrupt.
int answer_by_reference(const Board& board) {
  int best = 0;
  for (const Start start : reference::all_starts(board)) {
    throw_if_interrupted();
    best = std::max(best, reference::play(board, start).score);
  }
  return best;
}

ExitCode solve(const Arguments& arguments) {
  const std::string engine = arguments.text(engine_option).value_or("table");
  if (engine != "table" && engine != "reference")
    throw UsageError("--engine is table or reference, not \"" + engine + '"');
  const bool uses_table = engine == "table";
  const int jobs = jobs_of(arguments);
  Tasks tasks(arguments.operands.empty() ? "-" : arguments.operands[0]);
  std::vector<engine::Solver> solvers(jobs);

  const auto answer = [&](const Task& task, int worker) {
    std::string lines;
    long long number = task.first_number;
    for (const Board& board : task.boards)
      lines += answer_line(
          number++, uses_table ? solvers[worker].best(board).score : answer_by_reference(board));
    return lines;
  };
  const auto write = [](const std::string& lines) {
    print(lines);
    return true;
  };
  run_in_order(
      jobs, [&] { return tasks.next(); }, answer, write);
  return ExitCode::ok;
}

}  // namespace

CommandSpec solve_command() {
  return {.name = "solve",
          .summary = "Answer the cases of a file, or of standard input, in the judge's format",
          .operands = {"[FILE]"},
          .options = {engine_option, options::jobs},
          .example = "solve input.txt",
          .run = solve};
}

}  // namespace pincheck

#include "board/text/writer.hpp"
#include "cli/board_file.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "harness/search/oracle.hpp"
#include "support/errors.hpp"
#include "support/in_order.hpp"
#include "support/interrupt.hpp"

namespace pincheck::cli {
namespace {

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
    Task task{.first_number = next_number_};
    try {
      for (int cells = 0; !error_ && cells < cells_per_task;
           cells += task.boards.back().cell_count()) {
        std::optional<Board> board = file_.next();
        if (!board) break;
        task.boards.push_back(*std::move(board));
      }
    } catch (const UsageError&) {
      error_ = std::current_exception();
    }
    next_number_ += std::ssize(task.boards);
    return task.boards.empty() ? std::nullopt : std::optional(std::move(task));
  }

  void throw_if_refused() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  BoardFile file_;
  long long next_number_ = 1;
  std::exception_ptr error_;
};

}  // namespace

ExitCode solve(const Options& options) {
  const bool uses_table = options.engine == "table";
  Tasks tasks(options.input.value_or("-"));
  const auto answer = [&](const Task& task) {
    std::string lines;
    long long number = task.first_number;
    for (const Board& board : task.boards) {
      lines += answer_line(
          number++,
          (uses_table ? fast_answer(board) : reference_games(board, INT64_MAX).best).score);
    }
    return lines;
  };
  const auto write = [](const std::string& lines) {
    print(lines);
    return true;
  };
  run_in_order(
      options.job_count(), [&] { return tasks.next(); }, answer, write);
  tasks.throw_if_refused();
  return ExitCode::ok;
}

}  // namespace pincheck::cli

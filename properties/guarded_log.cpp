#include "properties/guarded_log.hpp"

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <iostream>
#include <random>

#include "harness/findings/report/github.hpp"
#include "support/pipe.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// What follows it on a line is for the parent. It is empty if there is none.
std::string mark;

void tell_parent(std::string_view message) {
  std::fflush(stdout);
  write_all(STDOUT_FILENO, fmt::format("{}{}\n", mark, message), "the log");
}

void pass_on(const std::string& text) { write_all(STDOUT_FILENO, text, "the log"); }

[[noreturn]] void relay_the_output_of(pid_t child) {
  std::string running;
  for (std::string line; std::getline(std::cin, line);) {
    if (!line.starts_with(mark)) pass_on(printable_lines(before(line, mark)) + '\n');
    if (!contains(line, mark)) continue;
    const std::string message(after(line, mark));
    if (message.starts_with("::")) {
      pass_on(message + '\n');
    } else {
      running = message;
    }
  }
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  if (!running.empty()) {
    const TestCase died{running, TestCase::Outcome::failed, "The test program died in this test."};
    pass_on(tell_github({&died, 1}));
  }
  if (WIFSIGNALED(status)) std::raise(WTERMSIG(status));
  std::_Exit(WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE);
}

}  // namespace

void guard_the_log() {
  if (!is_on_github()) return;
  std::random_device device;
  mark = fmt::format("pincheck-{:x}{:x}{:x} ", device(), device(), device());
  Pipe pipe;
  const pid_t child = fork();
  if (child < 0) throw_errno("cannot start a process");
  if (child > 0) {
    dup2(pipe.reader.get(), STDIN_FILENO);
    pipe.writer = Descriptor();
    relay_the_output_of(child);
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(pipe.writer.get(), STDOUT_FILENO);
  dup2(pipe.writer.get(), STDERR_FILENO);
}

void print_commands(std::string_view commands) {
  for (const std::string_view line : lines_of(commands)) tell_parent(line);
}

void note_running_test(std::string_view name) {
  if (!mark.empty()) tell_parent(name);
}

}  // namespace pincheck

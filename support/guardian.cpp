#include "support/guardian.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <set>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/pipe.hpp"
#include "support/process_table.hpp"

namespace pincheck {
namespace {

// Unique for as long as the waiter lives, and far from any limit that somebody would choose.
rlim_t mark_of(pid_t waiter) { return (rlim_t{0x70696E} << 32) + waiter; }

// Goes on until no new one turns up, since a process may fork before it is hit.
std::set<pid_t> kill_marked(rlim_t mark) {
  std::set<pid_t> killed;
  for (std::size_t before = SIZE_MAX; std::exchange(before, killed.size()) != killed.size();) {
    for (const pid_t id : all_processes()) {
      rlimit limit{};
      if (prlimit(id, RLIMIT_LOCKS, nullptr, &limit) == 0 && limit.rlim_cur == mark &&
          kill(id, SIGKILL) == 0)
        killed.insert(id);
    }
  }
  return killed;
}

[[noreturn]] void wait_and_kill(int lifeline) noexcept {
  setsid();
  // Whoever reads this program's output must see its end.
  dup2(lifeline, STDIN_FILENO);
  for (const fs::path& open : entries_of("/proc/self/fd")) {
    if (const int number = std::atoi(open.filename().c_str()); number != STDIN_FILENO)
      close(number);
  }
  char unused = 0;
  TEMP_FAILURE_RETRY(read(STDIN_FILENO, &unused, 1));
  kill_marked(mark_of(getpid()));
  _exit(0);
}

}  // namespace

Guardian::Guardian() {
  Pipe pipe;
  lifeline_ = std::move(pipe.writer);
  waiter_ = fork();
  if (waiter_ < 0) throw_errno("cannot start a process");
  if (waiter_ == 0) wait_and_kill(pipe.reader.get());

  getrlimit(RLIMIT_LOCKS, &unmarked_);
  const rlimit marked{mark_of(waiter_), unmarked_.rlim_max};
  setrlimit(RLIMIT_LOCKS, &marked);
  // Orphans then become this process's children, so that it can see them gone.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

Guardian::~Guardian() {
  setrlimit(RLIMIT_LOCKS, &unmarked_);
  std::set<pid_t> killed = kill_marked(mark_of(waiter_));
  kill(waiter_, SIGKILL);
  killed.insert(waiter_);
  for (const pid_t id : killed) TEMP_FAILURE_RETRY(waitpid(id, nullptr, 0));
  prctl(PR_SET_CHILD_SUBREAPER, 0);
}

}  // namespace pincheck

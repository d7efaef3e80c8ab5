#include "support/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/pipe.hpp"
#include "support/process_table.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// It has this number on every processor, and older headers have no name for it.
constexpr long pidfd_open_call = 434;

std::vector<char*> pointers_to(const Words& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

Words environment_with(Words settings) {
  const Words overrides = settings;
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string_view name(*inherited, std::strcspn(*inherited, "=") + 1);
    const auto sets_it = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::ranges::none_of(overrides, sets_it)) settings.emplace_back(*inherited);
  }
  return settings;
}

void set_limit(int resource, std::optional<std::size_t> bytes) {
  rlimit limit{};
  if (!bytes || getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = std::min<rlim_t>(*bytes, limit.rlim_max);
  setrlimit(resource, &limit);
}

// Runs between fork and exec, so it allocates nothing.
bool prepare_child(const Command& command, const std::array<int, 3>& streams, pid_t parent) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Fixed addresses make stack depth repeatable, and keep old sanitizers from dying at start.
  // Docker refuses them, so nothing may rely on that.
  personality(ADDR_NO_RANDOMIZE);
  std::signal(SIGPIPE, SIG_DFL);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, command.stack_bytes);
  set_limit(RLIMIT_FSIZE, command.file_bytes);
  for (int number = 0; number < 3; ++number) dup2(streams[number], number);
  return getppid() == parent && (command.folder.empty() || chdir(command.folder.c_str()) == 0);
}

[[noreturn]] void run_function(const std::function<int()>& function) noexcept {
  const int status = function();
  std::fflush(nullptr);
  _exit(status);
}

// A running process group.
class Child {
 public:
  Child(const Command& command, const std::array<int, 3>& streams) {
    const Words environment = environment_with(command.environment);
    const std::vector<char*> argv = pointers_to(command.words);
    const std::vector<char*> envp = pointers_to(environment);
    const pid_t parent = getpid();
    Pipe report;
    // A fork would copy the page tables of this whole process, which takes longer than most runs.
    // NOLINTNEXTLINE(*fork, bugprone-unsafe-functions)
    const pid_t id = command.function ? fork() : vfork();
    if (id < 0) throw_errno("cannot start a process");
    if (id == 0) {
      const bool is_prepared = prepare_child(command, streams, parent);
      if (command.function) is_prepared ? run_function(command.function) : _exit(127);
      if (is_prepared) execvpe(argv[0], argv.data(), envp.data());
      const int error = errno;
      _exit(write(report.writer.get(), &error, sizeof error) < 0 ? 126 : 127);
    }
    id_ = id;
    report.writer = Descriptor();
    int error = 0;
    if (!command.function &&
        TEMP_FAILURE_RETRY(read(report.reader.get(), &error, sizeof error)) > 0) {
      finish();
      throw std::system_error(error, std::generic_category(), "cannot run " + command.words[0]);
    }
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (id_ > 0) finish();
  }

  pid_t id() const { return id_; }

  // Leaves it unreaped, so that its id cannot pass to another process before the group is killed.
  bool has_ended() const {
    siginfo_t info{};
    return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  std::pair<int, rusage> finish() {
    const pid_t id = std::exchange(id_, 0);
    kill(-id, SIGKILL);
    kill(id, SIGKILL);
    int status = 0;
    rusage usage{};
    TEMP_FAILURE_RETRY(wait4(id, &status, 0, &usage));
    while (TEMP_FAILURE_RETRY(waitpid(-id, nullptr, 0)) > 0) {
    }
    return {status, usage};
  }

 private:
  pid_t id_ = 0;
};

// Decides when a process group has broken a limit.
class Watchdog {
 public:
  Watchdog(const Command& command, pid_t group) : command_(command), group_(group) {}

  std::optional<Exit::How> verdict() {
    const Seconds now = timer_.elapsed();
    const Seconds interval = now - last_look_;
    const Seconds wanted = std::min(now / 2, command_.time_limit - cpu_ - asleep_);
    if (interval < std::clamp(wanted, shortest_interval, longest_interval)) return std::nullopt;
    last_look_ = now;

    const GroupUsage usage = usage_of_group(group_);
    // After a long interval it was this process that slept, and nothing is known of the other.
    if (usage.is_asleep)
      asleep_ += std::clamp(interval - (usage.cpu - cpu_), Seconds{0}, 2 * longest_interval);
    cpu_ = usage.cpu;
    if (usage.resident_bytes > command_.memory_bytes.value_or(SIZE_MAX)) {
      return Exit::How::out_of_memory;
    }
    if (cpu_ + asleep_ >= command_.time_limit) return Exit::How::timed_out;
    return std::nullopt;
  }

  Seconds cpu() const { return cpu_; }
  Seconds asleep() const { return asleep_; }

 private:
  // A look reads all of /proc.
  static constexpr Seconds shortest_interval{0.01};
  static constexpr Seconds longest_interval{0.1};

  const Command& command_;
  pid_t group_;
  Timer timer_;
  Seconds last_look_{0};
  Seconds cpu_{0};
  Seconds asleep_{0};
};

// Carries one of the child's output streams to its receiver.
struct Outlet {
  // False if nothing was waiting.
  bool pump() {
    std::array<char, 65536> buffer;
    const ssize_t count = pipe.reader ? read(pipe.reader.get(), buffer.data(), buffer.size()) : 0;
    if (count == 0) pipe.reader = Descriptor();
    if (count <= 0) return false;
    const std::string_view text(buffer.data(), count);
    bytes += count;
    receiver ? receiver(text) : append_bounded(kept, text);
    return true;
  }

  const std::function<void(std::string_view)>& receiver;
  std::string& kept;
  std::uint64_t& bytes;
  Pipe pipe;
};

Descriptor file_holding(std::string_view text) {
  Descriptor file(memfd_create("input", MFD_CLOEXEC));
  if (!file) throw_errno("cannot hold a program's input");
  write_all(file.get(), text, "a program's input");
  lseek(file.get(), 0, SEEK_SET);
  return file;
}

Seconds seconds_of(timeval time) { return Seconds{time.tv_sec + time.tv_usec / 1e6}; }

}  // namespace

Exit run_process(const Command& command, const Streams& streams) {
  occupy_standard_streams();
  Exit exit;
  const Descriptor input = file_holding(streams.input);
  std::array outlets{Outlet{streams.on_output, exit.output, exit.output_bytes},
                     Outlet{streams.on_errors, exit.errors, exit.output_bytes}};
  Child child(command, {input.get(), outlets[0].pipe.writer.get(), outlets[1].pipe.writer.get()});
  for (Outlet& outlet : outlets) {
    outlet.pipe.writer = Descriptor();
    fcntl(outlet.pipe.reader.get(), F_SETFL, O_NONBLOCK);
  }

  // Only wakes the loop early; a kernel without it costs a tick.
  const Descriptor ended(static_cast<int>(syscall(pidfd_open_call, child.id(), 0)));
  constexpr int tick_ms = 10;
  Watchdog watchdog(command, child.id());
  std::optional<Exit::How> cut_short;
  while (!cut_short && !child.has_ended()) {
    std::array<pollfd, 3> awaited{{{outlets[0].pipe.reader.get(), POLLIN},
                                   {outlets[1].pipe.reader.get(), POLLIN},
                                   {ended.get(), POLLIN}}};
    poll(awaited.data(), awaited.size(), tick_ms);
    for (Outlet& outlet : outlets) outlet.pump();
    throw_if_interrupted();
    const bool is_stopped =
        command.deadline.has_passed() || (streams.should_stop && streams.should_stop());
    cut_short = is_stopped                                 ? Exit::How::stopped
                : exit.output_bytes > command.output_limit ? Exit::How::timed_out
                                                           : watchdog.verdict();
  }
  const auto [status, usage] = child.finish();
  // A scheduler signals every process of a job at once; that is no failure of the child.
  throw_if_interrupted();
  // Bounded, because a process that left the group may go on writing.
  for (Outlet& outlet : outlets) {
    for (int reads = 0; reads < 32 && outlet.pump(); ++reads) {
    }
  }

  exit.peak_bytes = static_cast<std::size_t>(usage.ru_maxrss) * 1024;
  exit.touched_bytes = usage.ru_minflt * sysconf(_SC_PAGESIZE);
  // The peak starts at this process's own size at the fork, which is not the child's doing.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  if (usage.ru_maxrss <= own.ru_maxrss) {
    exit.peak_bytes = std::min(exit.peak_bytes, exit.touched_bytes);
  } else if (exit.peak_bytes > command.memory_bytes.value_or(SIZE_MAX)) {
    cut_short = Exit::How::out_of_memory;
  }
  exit.how = cut_short.value_or(WIFEXITED(status) ? Exit::How::exited : Exit::How::signalled);
  // The first leaves out children that were killed, and the second is as old as the last look.
  exit.cpu = std::max(seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), watchdog.cpu());
  exit.time = exit.cpu + watchdog.asleep();
  exit.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  return exit;
}

void occupy_standard_streams() {
  for (int number = 0; number < 3; ++number) {
    if (fcntl(number, F_GETFD) < 0) open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

std::optional<fs::path> find_program(const std::string& name) {
  const auto runnable = [](const fs::path& file) -> std::optional<fs::path> {
    if (access(file.c_str(), X_OK) != 0 || !fs::is_regular_file(file)) return std::nullopt;
    return fs::absolute(file);
  };
  if (contains(name, "/")) return runnable(name);
  const char* path = std::getenv("PATH");
  std::string folders = path != nullptr ? path : "/usr/bin:/bin";
  std::ranges::replace(folders, ':', '\n');
  for (const std::string_view folder : lines_of(folders)) {
    if (std::optional<fs::path> file = runnable(fs::path(folder) / name)) return file;
  }
  return std::nullopt;
}

Seconds processor_time() {
  Seconds total{0};
  for (const int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    total += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
  }
  return total;
}

int core_count() {
  cpu_set_t cores;
  return std::min(sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1,
                  cores_in_quota());
}

}  // namespace pincheck

// Runs a command with its output thrown away, and prints its CPU time and its wall time in
// microseconds, and its peak memory in bytes. The shell's own timer is too coarse for this.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

namespace {

long long microseconds_in(timeval time) { return time.tv_sec * 1'000'000LL + time.tv_usec; }

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: measure COMMAND...\n", stderr);
    return 2;
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

  const auto began = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  if (posix_spawnp(&child, argv[1], &actions, nullptr, argv + 1, environ) != 0 ||
      wait4(child, &status, 0, &usage) != child || status != 0) {
    std::fprintf(stderr, "measure: %s failed\n", argv[1]);
    return 1;
  }
  const long long wall = (std::chrono::steady_clock::now() - began) / std::chrono::microseconds(1);
  const long long cpu = microseconds_in(usage.ru_utime) + microseconds_in(usage.ru_stime);
  std::printf("%lld %lld %lld\n", cpu, wall, usage.ru_maxrss * 1024LL);
}

// The part of process.hpp that needs no operating system.
#include <fmt/format.h>

#include <cstring>

#include "support/process.hpp"

namespace pincheck {

std::string describe(const Exit& exit) {
  switch (exit.how) {
    case Exit::How::exited: return fmt::format("exited with status {}", exit.code);
    case Exit::How::signalled:
      return fmt::format("was killed by signal {} ({})", exit.code, strsignal(exit.code));
    case Exit::How::timed_out: return "was still running after " + describe(exit.time);
    case Exit::How::out_of_memory: return "used more memory than it may";
    case Exit::How::stopped: break;
  }
  return "was stopped";
}

void append_bounded(std::string& log, std::string_view more) {
  constexpr std::size_t kept = 64 << 10;
  log += more;
  if (log.size() > 4 * kept) log.replace(kept, log.size() - 2 * kept, "\n[...]\n");
}

}  // namespace pincheck

// The part of process.hpp that needs no operating system.
#include <cstring>

#include "support/process.hpp"

namespace pincheck {

Sentence in_words(const Exit& exit) {
  switch (exit.how) {
    case Exit::How::exited: return say("exit.exited", exit.code);
    case Exit::How::signalled: return say("exit.signalled", exit.code, strsignal(exit.code));
    case Exit::How::timed_out: return say("exit.timed-out", in_words(exit.time));
    case Exit::How::out_of_memory: return say("exit.out-of-memory");
    case Exit::How::stopped: break;
  }
  return say("exit.stopped");
}

void append_bounded(std::string& log, std::string_view more) {
  constexpr std::size_t kept = 64 << 10;
  log += more;
  if (log.size() > 4 * kept) log.replace(kept, log.size() - 2 * kept, "\n[...]\n");
}

}  // namespace pincheck

#include "support/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace pincheck {
namespace {

std::atomic<bool> raised = false;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { raised = true; };
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);

  // Under nohup a hang-up is ignored, and must stay so.
  struct sigaction hang_up {};
  sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);

  // A closed pipe and a file size limit then come back as errors that can be reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() { return raised.load(std::memory_order_relaxed); }

}  // namespace pincheck

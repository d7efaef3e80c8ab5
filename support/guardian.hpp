#pragma once

#include <sys/resource.h>

#include "support/descriptor.hpp"

namespace pincheck {

// Nothing that this process starts while one exists outlives it, even if this process gets SIGKILL
// and a grandchild has left its session. Make it before any thread.
//
// Descendants are known by a mark that they inherit whatever they do to their environment: a
// peculiar value of RLIMIT_LOCKS, which Linux no longer enforces. A small process of its own waits
// for the end of this one, and kills whatever bears the mark.
class Guardian {
 public:
  Guardian();
  Guardian(const Guardian&) = delete;
  Guardian& operator=(const Guardian&) = delete;
  ~Guardian();

 private:
  // The waiting process sees this close.
  Descriptor lifeline_;
  pid_t waiter_ = 0;
  rlimit unmarked_{};
};

}  // namespace pincheck

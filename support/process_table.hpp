// What /proc says about running processes.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

#include "support/time.hpp"

namespace pincheck {

struct GroupUsage {
  Seconds cpu{0};
  // Of the largest member.
  std::size_t resident_bytes = 0;
};

GroupUsage usage_of_group(pid_t group);

// How long the main thread has been ready to run without getting a processor.
Seconds time_in_run_queue(pid_t id);

std::vector<pid_t> all_processes();

}  // namespace pincheck

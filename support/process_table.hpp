// What /proc says about running processes.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

#include "support/files.hpp"
#include "support/time.hpp"

namespace pincheck {

struct GroupUsage {
  Seconds cpu{0};
  // Of the largest member.
  std::size_t resident_bytes = 0;
  // No thread of it is running or waiting for a processor or a disk.
  bool is_asleep = true;
};

GroupUsage usage_of_group(pid_t group);

std::vector<pid_t> all_processes();

// A container sees all of the machine's cores, whatever its control groups allow it. This is the
// tightest of their limits, rounded up; without any, more than a machine has.
int cores_in_quota(const fs::path& root = "/");

}  // namespace pincheck

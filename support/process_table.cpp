#include "support/process_table.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "support/text.hpp"

namespace pincheck {
namespace {

struct Entry {
  bool is_busy = false;
  long long cpu_ticks = 0;
  long long resident_pages = 0;
};

// Of a process or a thread, which may have gone.
std::optional<Entry> read_entry(const fs::path& folder) {
  const fs::path file = folder / "stat";
  const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> text{};
  if (!input || read(input.get(), text.data(), text.size() - 1) <= 0) return std::nullopt;

  // Fields are numbered as in proc(5). The name, in brackets, may hold anything; a letter follows.
  char* rest = std::strrchr(text.data(), ')');
  if (rest == nullptr) return std::nullopt;
  const char state = rest[2];
  rest += std::strlen(") S");
  std::array<long long, 25> field{};
  for (std::size_t number = 4; number < field.size(); ++number) {
    field[number] = std::strtoll(rest, &rest, 10);
  }
  return Entry{.is_busy = state == 'R' || state == 'D',
               .cpu_ticks = field[14] + field[15] + field[16] + field[17],
               .resident_pages = field[24]};
}

bool has_a_busy_thread(const fs::path& process) {
  std::error_code has_gone;
  for (fs::directory_iterator thread(process / "task", has_gone);
       thread != fs::directory_iterator(); thread.increment(has_gone)) {
    if (read_entry(*thread).value_or(Entry{}).is_busy) return true;
  }
  return false;
}

// Version 2 has both numbers in one file, and "max" for no limit. Version 1 has -1 for that.
int cores_allowed_by(const fs::path& group) {
  double quota = 0;
  double period = 0;
  std::ifstream(group / "cpu.max") >> quota >> period;
  std::ifstream(group / "cpu.cfs_quota_us") >> quota;
  std::ifstream(group / "cpu.cfs_period_us") >> period;
  return quota > 0 && period > 0 ? static_cast<int>(std::ceil(quota / period)) : INT_MAX;
}

}  // namespace

int cores_in_quota(const fs::path& root) {
  int cores = INT_MAX;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is "number:controllers:path", and that of version 2 has no controllers.
  for (std::string line; std::getline(groups, line);) {
    const std::string controllers(before(after(line, ":"), ":"));
    if (!controllers.empty() && !contains(',' + controllers + ',', ",cpu,")) continue;
    // In a container, the top of the tree is its own group, and the path may lead nowhere.
    fs::path group = root / "sys/fs/cgroup" / controllers;
    for (const fs::path& part : fs::path(after(after(line, ":"), ":"))) {
      group /= part.relative_path();
      cores = std::min(cores, cores_allowed_by(group));
    }
  }
  return cores;
}

std::vector<pid_t> all_processes() {
  std::vector<pid_t> ids;
  for (const fs::path& folder : entries_of("/proc")) {
    if (const pid_t id = std::atoi(folder.filename().c_str())) ids.push_back(id);
  }
  return ids;
}

GroupUsage usage_of_group(pid_t group) {
  GroupUsage usage;
  for (const pid_t id : all_processes()) {
    if (getpgid(id) != group) continue;
    const fs::path folder = "/proc/" + std::to_string(id);
    const Entry entry = read_entry(folder).value_or(Entry{});
    usage.is_asleep = usage.is_asleep && !has_a_busy_thread(folder);
    usage.cpu += Seconds{static_cast<double>(entry.cpu_ticks)} / sysconf(_SC_CLK_TCK);
    usage.resident_bytes =
        std::max<std::size_t>(usage.resident_bytes, entry.resident_pages * sysconf(_SC_PAGESIZE));
  }
  return usage;
}

}  // namespace pincheck

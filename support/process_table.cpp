#include "support/process_table.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "support/files.hpp"

namespace pincheck {
namespace {

struct Entry {
  pid_t group = 0;
  long long cpu_ticks = 0;
  long long resident_pages = 0;
};

std::optional<Entry> read_entry(pid_t id) {
  const std::string file = "/proc/" + std::to_string(id) + "/stat";
  const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> text{};
  if (!input || read(input.get(), text.data(), text.size() - 1) <= 0) return std::nullopt;

  // Fields are numbered as in proc(5). The name, in brackets, may hold anything; a letter follows.
  char* rest = std::strrchr(text.data(), ')');
  if (rest == nullptr) return std::nullopt;
  rest += std::strlen(") S");
  std::array<long long, 25> field{};
  for (std::size_t number = 4; number < field.size(); ++number) {
    field[number] = std::strtoll(rest, &rest, 10);
  }
  return Entry{.group = static_cast<pid_t>(field[5]),
               .cpu_ticks = field[14] + field[15] + field[16] + field[17],
               .resident_pages = field[24]};
}

}  // namespace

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
    const Entry entry = read_entry(id).value_or(Entry{});
    if (entry.group != group) continue;
    usage.cpu += Seconds{static_cast<double>(entry.cpu_ticks)} / sysconf(_SC_CLK_TCK);
    usage.resident_bytes =
        std::max<std::size_t>(usage.resident_bytes, entry.resident_pages * sysconf(_SC_PAGESIZE));
  }
  return usage;
}

Seconds time_in_run_queue(pid_t id) {
  long long running = 0;
  long long waiting = 0;
  std::ifstream("/proc/" + std::to_string(id) + "/schedstat") >> running >> waiting;
  return std::chrono::nanoseconds(waiting);
}

}  // namespace pincheck

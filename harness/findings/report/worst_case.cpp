#include "harness/findings/report/worst_case.hpp"

#include <algorithm>

namespace pincheck {

SavedWorstCase save(const WorstCase& worst, const std::string& subject,
                    const fs::path& folder) try {
  // A subject's name may be a whole command.
  constexpr std::size_t longest_name = 100;
  std::string name = subject.size() > longest_name ? "command" : subject;
  std::ranges::replace_if(
      name, [](char letter) { return letter == '/' || letter == ' '; }, '_');
  name.erase(0, name.find_first_not_of("._"));
  const fs::path slowest = folder / (name + ".slowest.txt");
  const fs::path most_memory = folder / (name + ".most-memory.txt");
  write_file(slowest, to_text({&worst.slowest, 1}));
  write_file(most_memory, to_text({&worst.most_memory, 1}));
  return {slowest, most_memory, say("worst.saved", slowest.string(), most_memory.string())};
} catch (const std::system_error& error) {
  return {.remark = say("worst.not-saved", error.what())};
}

}  // namespace pincheck

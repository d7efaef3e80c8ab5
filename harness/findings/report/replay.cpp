#include "harness/findings/report/replay.hpp"

#include "harness/findings/report/report.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck {

Origin origin_of(std::string program, Words words, Toolchains toolchains) {
  std::optional<std::uint64_t> hash;
  for (const std::string& word : words) {
    std::error_code no_path;
    if (word.starts_with('/') && fs::is_regular_file(word, no_path) &&
        access(word.c_str(), R_OK) == 0)
      hash = hash_bytes(read_file(word), hash.value_or(0));
  }
  return {std::move(program), std::move(words),
          hex_digits(hash.value_or(hash_bytes(version())), 16),
          [known = std::move(toolchains)](Build build) {
            return known.contains(build) ? known.at(build) : Toolchain{};
          }};
}

std::string replay_of_file(const Finding& finding, const fs::path& input_file) {
  const Origin& origin = finding.origin;
  return shell_command(Words{origin.program, "recheck", input_file} + origin.words +
                       (finding.build == Build::compared ? origin.baseline_words : Words{}));
}

std::optional<std::string> replay_with_boards(const Finding& finding, std::size_t max_bytes) {
  const std::string text = finding.input_text();
  if (text.size() > max_bytes) return std::nullopt;
  return shell_command(Words{"printf", replaced(text, "\n", "\\n")}) + " | " +
         replay_of_file(finding, "-");
}

}  // namespace pincheck

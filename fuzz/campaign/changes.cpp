#include "fuzz/campaign/changes.hpp"

#include <fmt/format.h>

#include "harness/findings/record.hpp"
#include "support/hash.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

struct Makeup {
  // Of the program or the source that is run.
  std::string hash;
  std::string toolchain;
  // A hash for each line of each file of source, by the file's name.
  std::map<std::string, Words> sources;
};

Makeup makeup_of(const Origin& origin) {
  Makeup makeup{origin.hash, describe(origin.toolchain(Build::optimized))};
  for (const fs::path& source : origin.own_files.sources) {
    if (access(source.c_str(), R_OK) != 0) continue;
    const std::string text = read_file(source);
    Words& lines = makeup.sources[source.filename()];
    for (const std::string_view line : lines_of(text))
      lines.push_back(hex_digits(hash_bytes(line), 8));
  }
  return makeup;
}

std::optional<Makeup> read_makeup(const fs::path& file) try {
  return read_record(file, campaign_format, [](const Json& json) {
    return Makeup{json.at("hash"), json.at("toolchain"), json.at("sources")};
  });
} catch (const Damaged&) {
  return std::nullopt;
}

// From the first line that differs to the last, as they are numbered now.
std::string changed_lines(const Words& before, const Words& now) {
  const auto [old_first, first] = std::ranges::mismatch(before, now);
  const auto last = std::mismatch(before.rbegin(), std::reverse_iterator(old_first), now.rbegin(),
                                  std::reverse_iterator(first))
                        .second.base();
  const auto from = first - now.begin() + 1;
  const auto to = last - now.begin();
  if (to < from) return fmt::format("lines were removed after line {}", from - 1);
  return from == to ? fmt::format("line {}", from)
                    : fmt::format("between lines {} and {}", from, to);
}

std::string difference(const Makeup& before, const Makeup& now, bool is_a_command) {
  Words changes;
  // A source that was edited and not built has changed nothing.
  if (before.hash != now.hash) {
    for (const auto& [name, lines] : now.sources) {
      if (!before.sources.contains(name)) {
        changes.push_back(name + " (new)");
      } else if (before.sources.at(name) != lines) {
        changes.push_back(name + " (" + changed_lines(before.sources.at(name), lines) + ')');
      }
    }
    for (const auto& [name, lines] : before.sources) {
      if (!now.sources.contains(name)) changes.push_back(name + " (gone)");
    }
    if (changes.empty()) changes.emplace_back("its program");
  }
  if (before.toolchain != now.toolchain)
    changes.push_back("how it is built (" + now.toolchain + ')');
  if (!changes.empty()) return "Changed since: " + joined(changes, ", ") + '.';
  return is_a_command ? "No file that its command names has changed." : "Its subject is unchanged.";
}

}  // namespace

std::optional<std::string> note_the_subject(const ShardFolder& shard, const Origin& origin) {
  const std::optional<Makeup> before = read_makeup(shard.makeup());
  Makeup now = makeup_of(origin);
  const bool is_a_command = !origin.words.empty() && origin.words.front() == "--";
  const std::optional<std::string> news =
      before ? std::optional(difference(*before, now, is_a_command)) : std::nullopt;
  // Such an edit is told of once it has been built.
  if (before && before->hash == now.hash) now.sources = before->sources;
  write_file(shard.makeup(), to_text(Json{{"format", campaign_format},
                                          {"hash", now.hash},
                                          {"toolchain", now.toolchain},
                                          {"sources", now.sources}}));
  return news;
}

}  // namespace pincheck::fuzz

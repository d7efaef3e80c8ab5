#include "solutions/repair/patch.hpp"

#include <fmt/format.h>

#include <map>

#include "solutions/build_folder.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace pincheck::repair {

std::string saved_like(std::string_view saved, std::string_view edited) {
  const Encoding encoding = encoding_of(saved);
  if (has_utf16_mark(saved)) return encoding.mark + from_utf8(edited, encoding);
  // Decoding loses any byte that the encoding does not have, as in a comment saved in a third one.
  const std::string decoded = to_utf8(saved);
  const std::vector<std::string_view> texts = lines_of(decoded);
  const std::vector<std::string_view> bytes = lines_of(saved.substr(encoding.mark.size()));
  std::multimap<std::string_view, std::string_view> saved_lines;
  for (std::size_t at = 0; at < std::min(texts.size(), bytes.size()); ++at)
    saved_lines.emplace(texts[at], bytes[at]);

  std::string result = encoding.mark;
  for (const std::string_view line : lines_of(edited)) {
    const auto same = saved_lines.lower_bound(line);
    const bool is_unchanged = same != saved_lines.end() && same->first == line;
    result.append(is_unchanged ? same->second : from_utf8(line, encoding)) += '\n';
    if (is_unchanged) saved_lines.erase(same);
  }
  if (!edited.ends_with('\n') && !edited.empty()) result.pop_back();
  return result;
}

std::string unified_diff(const std::string& name, std::string_view before, std::string_view after) {
  const ScratchFolder scratch;
  write_file(scratch.path() / "before", before);
  write_file(scratch.path() / "after", after);
  std::string diff;
  const Exit exit = run_process({.words = {required_tool({"diff"}, "diffutils"), "-u", "--text",
                                           "--label", name, "--label", name, "before", "after"},
                                 .environment = {"LC_ALL=C"},
                                 .folder = scratch.path()},
                                {.on_output = [&](std::string_view more) { diff += more; }});
  // Its status is 1 when the files differ.
  if (exit.how != Exit::How::exited || exit.code > 1)
    throw std::runtime_error("diff " + describe(exit) + ": " + exit.errors);
  return diff;
}

std::string with_line_numbers(std::string_view diff) {
  constexpr std::string_view hunk_start = "@@ -";
  std::string text;
  std::optional<int> number;
  for (std::string_view line : lines_of(diff)) {
    if (line.starts_with(hunk_start)) {
      if (number) text += "  ...\n";
      number = std::atoi(&line[hunk_start.size()]);
    } else if (number && !line.empty() && line[0] != '\\') {
      if (line.ends_with('\r')) line.remove_suffix(1);
      text += fmt::format("{:>5} {} {}\n", line[0] == '+' ? "" : std::to_string((*number)++),
                          line[0], printable(replaced(std::string(line.substr(1)), "\t", "    ")));
    }
  }
  return text;
}

}  // namespace pincheck::repair

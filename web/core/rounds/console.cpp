#include "web/core/rounds/console.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "support/text.hpp"

namespace pincheck::web {
namespace {

constexpr std::size_t npos = std::string_view::npos;

constexpr std::pair<const char*, const char*> plain_forms[]{
    {"\r\n", "\n"},         // Windows' line end
    {"\r", "\n"},           // A lone carriage return
    {"\xEF\xBB\xBF", ""},   // The byte order mark
    {"\xE2\x80\x8B", ""},   // A space of no width
    {"\xC2\xA0", " "},      // A no-break space
    {"\xE2\x80\xAF", " "},  // A narrow one
    {"\xE3\x80\x80", " "},  // The wide space of Korean text
};

std::string without_colours(std::string_view text) {
  std::string plain;
  for (std::size_t at = text.find("\x1B["); at != npos; at = text.find("\x1B[")) {
    plain += text.substr(0, at);
    const std::size_t last = text.find_first_not_of("0123456789;", at + 2);
    text.remove_prefix(last == npos ? text.size() : last + 1);
  }
  return plain.append(text);
}

// Its length, if the line could be a row of a board. The answer to a case may follow its last row.
std::optional<int> row_length(std::string_view line) {
  int numbers = 0;
  for (line = trimmed(line.substr(0, line.find('#'))); !line.empty(); ++numbers) {
    const std::size_t end = std::min(line.find(' '), line.size());
    if (!is_number(line.substr(0, end))) return std::nullopt;
    line = trimmed(line.substr(end));
  }
  return numbers >= judge_min_size ? std::optional(numbers) : std::nullopt;
}

}  // namespace

bool is_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && word.find_first_not_of("0123456789") == npos;
}

std::string plain_text(std::string_view pasted) {
  std::string text = without_colours(pasted);
  for (const auto& [from, to] : plain_forms) text = replaced(std::move(text), from, to);
  std::string plain;
  for (const std::string_view line : lines_of(text)) {
    const bool is_frame = trimmed(line).starts_with("at ") && trimmed(line).ends_with(')');
    plain.append(is_frame ? "\t" : "").append(is_frame ? trimmed(line) : line).append("\n");
  }
  return plain;
}

ConsoleLines without_echo(std::string_view text) {
  ConsoleLines result;
  std::vector<std::string_view>& lines = result.lines;
  int rows_left = 0;
  // The lines before this one came before a row, so none of them is the next N.
  std::size_t settled = 0;
  for (const std::string_view untrimmed : lines_of(text)) {
    const std::string_view line = trimmed(untrimmed);
    const std::optional<int> size = row_length(line);
    if (size && !result.had_echo && lines.size() >= 2 && lines.back() == std::to_string(*size) &&
        is_number(lines[lines.size() - 2])) {
      result.had_echo = true;
      lines.erase(lines.end() - 2);
    }
    if (!size || !result.had_echo) {
      if (!line.empty()) lines.push_back(line);
      continue;
    }
    if (rows_left == 0) {
      rows_left = *size;
      const auto found = std::find(lines.rbegin(), lines.rend() - settled, std::to_string(*size));
      if (found != lines.rend() - settled) lines.erase(std::next(found).base());
    }
    --rows_left;
    if (contains(line, "#")) lines.push_back(line.substr(line.find('#')));
    settled = lines.size();
  }
  return result;
}

}  // namespace pincheck::web

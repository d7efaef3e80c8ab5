#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "support/errors.hpp"

namespace pincheck {
namespace {

// The length of the UTF-8 character at the front, or 0 if it is malformed or steers the display.
std::size_t harmless_length(std::string_view text) {
  int length = 0;
  UChar32 code = 0;
  U8_NEXT(text.data(), length, std::ssize(text), code);  // NOLINT(bugprone-inc-dec-in-conditions)
  const auto within = [&](UChar32 first, UChar32 last) { return first <= code && code <= last; };
  const bool is_control = code < 0x20 || within(0x7F, 0x9F) || within(0xFFFE, 0xFFFF);
  const bool reorders_text = within(0x2028, 0x202E) || within(0x2066, 0x2069);
  return is_control || reorders_text ? 0 : length;
}

// GitHub obeys "::" at the start of a line of a log, after any blanks of Unicode, and "##["
// anywhere.
bool begins_a_workflow_command(std::string_view text, bool is_line_start) {
  return (is_line_start && text.starts_with("::")) || text.starts_with("##[");
}

std::string escaped_except(std::string_view text, std::string_view kept) {
  std::string result;
  for (bool is_line_start = true; !text.empty();) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const std::size_t length = contains(kept, text.substr(0, 1)) ? 1
                               : begins_a_workflow_command(text, is_line_start)
                                   ? 0
                                   : harmless_length(text);
    result += length > 0 ? std::string(text.substr(0, length)) : fmt::format("\\x{:02X}", byte);
    is_line_start = byte == '\n' || (is_line_start && (byte <= ' ' || byte > '~'));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string with_backslashes(std::string_view text, std::string_view special) {
  std::string result;
  for (const char byte : text) {
    if (special.find(byte) != std::string_view::npos) result += '\\';
    result += byte;
  }
  return result;
}

std::string shell_word(std::string_view word) {
  // An option cannot be taken for an assignment.
  const std::string_view signs = word.starts_with('-') ? "_-./,:+@=" : "_-./,:+@";
  const auto is_plain = [&](unsigned char byte) {
    return std::isalnum(byte) != 0 || signs.find(byte) != std::string::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  if (printable(word) != word) return "$'" + printable(with_backslashes(word, "\\'")) + "'";
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
  return quoted + "'";
}

}  // namespace

std::string printable(std::string_view text) { return escaped_except(text, ""); }

std::string printable_lines(std::string_view text) { return escaped_except(text, "\n\t"); }

std::string xml_escaped(std::string_view text) {
  std::string result;
  for (const char byte : printable_lines(text)) {
    switch (byte) {
      case '&': result += "&amp;"; break;
      case '<': result += "&lt;"; break;
      case '>': result += "&gt;"; break;
      case '"': result += "&quot;"; break;
      default: result += byte;
    }
  }
  return result;
}

std::string markdown_escaped(std::string_view text) {
  return with_backslashes(printable(text), "\\`*_[]<>#|~&!@$");
}

std::string markdown_block(std::string_view text) {
  std::string body = printable_lines(text);
  if (!body.ends_with('\n')) body += '\n';
  std::string fence = "```";
  while (contains(body, fence)) fence += '`';
  return fence + "text\n" + body + fence + '\n';
}

std::string shell_command(std::span<const std::string> words) {
  std::vector<std::string> quoted;
  for (const std::string& word : words) quoted.push_back(shell_word(word));
  return joined(quoted, " ");
}

std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t low,
                           std::uint64_t high) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < low || number > high) {
    throw UsageError(fmt::format("{} must be a whole number from {} to {}, not \"{}\"", what, low,
                                 grouped(high), text));
  }
  return number;
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string in_megabytes(std::size_t bytes) {
  return fmt::format("{:.3g} MB", static_cast<double>(bytes) / (1 << 20));
}

Sentence ranges_of(std::span<const int> numbers) {
  Sentences ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? Sentence(numbers[first])
                                   : say("list.range", numbers[first], numbers[last]));
  }
  return listed(ranges);
}

std::string hex_digits(std::uint64_t number, int count) {
  return fmt::format("{:016x}", number).substr(0, count);
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

std::string_view before(std::string_view text, std::string_view marker) {
  return text.substr(0, text.find(marker));
}

std::string_view after(std::string_view text, std::string_view marker) {
  return text.substr(std::min(before(text, marker).size() + marker.size(), text.size()));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  if (from.empty()) return text;
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string first_lines(std::string_view text, std::size_t count) {
  constexpr std::size_t max_width = 400;
  const std::vector<std::string_view> lines = lines_of(text);
  std::string result;
  for (const std::string_view line : std::span(lines).first(std::min(count, lines.size()))) {
    result +=
        fmt::format("{}{}\n", line.substr(0, max_width), line.size() > max_width ? "..." : "");
  }
  if (lines.size() > count)
    result += fmt::format("[{} left out]\n", counted(lines.size() - count, "line"));
  return result;
}

}  // namespace pincheck

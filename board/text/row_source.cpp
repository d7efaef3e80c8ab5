#include "board/text/row_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "board/board.hpp"
#include "board/text/clean_row.hpp"

namespace pincheck {
namespace {

constexpr std::string_view ascii_separators = " \t\f\v,;|[{(\"'`\x1A";
constexpr std::string_view row_closers = "]})";

// No-break (also as its single legacy byte), en, em, figure, thin, zero-width, narrow and
// ideographic spaces, and the byte order mark.
constexpr std::array<std::string_view, 10> wide_spaces{"\u00A0", "\xA0",   "\u2002", "\u2003",
                                                       "\u2007", "\u2009", "\u200B", "\u202F",
                                                       "\u3000", "\uFEFF"};

// The minus sign, and the hyphens and dashes that editors put in its place.
constexpr std::array<std::string_view, 6> minus_signs{"-",      "\u2212", "\u2010",
                                                      "\u2011", "\u2013", "\uFF0D"};

std::size_t prefix_length(std::string_view text, std::span<const std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (text.starts_with(prefix)) return prefix.size();
  }
  return 0;
}

bool starts_with_any(std::string_view text, std::string_view bytes) {
  return bytes.find(text.front()) != std::string_view::npos;
}

std::size_t separator_length(std::string_view text) {
  if (starts_with_any(text, ascii_separators)) return 1;
  return static_cast<unsigned char>(text.front()) < 0x80 ? 0 : prefix_length(text, wide_spaces);
}

// Leaves the part of a line that can hold numbers: no comment, no "#1 9", no "board =" or "array("
// before a list.
std::string_view without_commentary(std::string_view line) {
  line = line.substr(0, std::min(line.find("//"), line.find('#')));
  const std::size_t equals = std::min(line.find('='), line.find("(["));
  if (equals == std::string_view::npos) return line;
  const std::size_t list = line.find_first_of("[{", equals);
  return list == std::string_view::npos ? line : line.substr(list);
}

std::string excerpt_of(std::string_view text) {
  constexpr std::size_t limit = 60;
  return text.size() <= limit ? std::string(text) : std::string(text.substr(0, limit)) + "...";
}

bool is_letter(char byte) {
  return static_cast<unsigned char>(byte) >= 0x80 || ('a' <= (byte | 0x20) && (byte | 0x20) <= 'z');
}

bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }

void add_word(Row& row, std::string_view word) {
  const std::size_t minus = prefix_length(word, minus_signs);
  const std::string_view digits = word.substr(word.starts_with('+') ? 1 : minus);
  std::string flaw;
  int number = 0;
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
    const bool is_date =
        std::ranges::count_if(word, [](char byte) { return !is_digit(byte); }) >= 2;
    row.is_prose |=
        is_date || std::ranges::any_of(digits, is_letter) || std::ranges::none_of(word, is_digit);
    if (!row.flaw) flaw = fmt::format("\"{}\" is not a whole number", excerpt_of(word));
  } else if (std::from_chars(digits.begin(), digits.end(), number).ec != std::errc{}) {
    if (!row.flaw) flaw = fmt::format("the number {} is too large: it overflows", excerpt_of(word));
  } else if (row.numbers.size() == max_board_size) {
    if (!row.flaw) flaw = fmt::format("the row has more than {} numbers", max_board_size);
  } else {
    row.numbers.push_back(minus > 0 ? -number : number);
  }
  if (!flaw.empty()) row.flaw = flaw;
}

}  // namespace

const Row* RowSource::peek() {
  while (!next_) {
    if (rest_of_line_.empty() && !start_line()) return nullptr;
    Row row = scan_row();
    if (!row.numbers.empty() || row.flaw) next_ = std::move(row);
  }
  return &*next_;
}

bool RowSource::start_line() {
  const std::optional<std::string_view> line = lines_.next_line();
  rest_of_line_ = without_commentary(line.value_or(""));
  return line.has_value();
}

Row RowSource::pop() { return *std::exchange(next_, std::nullopt); }

bool RowSource::pop_clean(std::span<Tile> tiles) {
  if (next_ || !rest_of_line_.empty() || is_within_row()) return false;
  const std::size_t length = read_clean_row(lines_.buffered(), tiles);
  if (length > 0) lines_.skip_line(length);
  return length > 0;
}

void RowSource::skip_line() {
  next_.reset();
  rest_of_line_ = {};
  open_brackets_ = 0;
}

Row RowSource::scan_row() {
  std::string_view& rest = rest_of_line_;
  Row row{.line = lines_.line_number(), .excerpt = excerpt_of(rest)};
  while (!rest.empty() || (is_within_row() && !row.flaw && start_line())) {
    if (rest.empty()) continue;
    if (starts_with_any(rest, "[{")) open_brackets_ = std::min(open_brackets_ + 1, 3);
    if (starts_with_any(rest, "]}")) open_brackets_ = std::max(open_brackets_ - 1, 0);
    if (starts_with_any(rest, row_closers)) {
      rest.remove_prefix(1);
      // "[5650] Pinball" is one title, not a row and a title.
      const std::size_t next = rest.find_first_not_of(' ');
      if (next == std::string_view::npos || !is_letter(rest[next])) break;
    } else if (const std::size_t separator = separator_length(rest)) {
      rest.remove_prefix(separator);
    } else {
      std::size_t length = 1;
      while (length < rest.size() && !starts_with_any(rest.substr(length), row_closers) &&
             separator_length(rest.substr(length)) == 0) {
        ++length;
      }
      add_word(row, rest.substr(0, length));
      rest.remove_prefix(length);
    }
  }

  return row;
}

}  // namespace pincheck

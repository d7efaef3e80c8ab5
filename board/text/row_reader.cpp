#include "board/text/row_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "board/text/clean_row.hpp"

namespace pincheck {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t bytes_per_read = std::size_t{32} << 10;
// Holds the largest board printed on one line as a list.
constexpr std::size_t max_line_bytes = std::size_t{32} << 20;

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

bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }
bool is_letter(char byte) {
  return (byte & 0x80) != 0 || ('a' <= (byte | 32) && (byte | 32) <= 'z');
}
bool starts_with_any(std::string_view text, std::string_view bytes) {
  return bytes.find(text.front()) != npos;
}

std::size_t prefix_length(std::string_view text, std::span<const std::string_view> prefixes) {
  const auto found =
      std::ranges::find_if(prefixes, [&](auto one) { return text.starts_with(one); });
  return found == prefixes.end() ? 0 : found->size();
}

std::size_t separator_length(std::string_view text) {
  if (starts_with_any(text, ascii_separators)) return 1;
  return is_letter(text.front()) ? prefix_length(text, wide_spaces) : 0;
}

// Leaves the part of a line that can hold numbers: no comment, no "#1 9", no "board =" or "array("
// before a list.
std::string_view without_commentary(std::string_view line) {
  line = line.substr(0, std::min(line.find("//"), line.find('#')));
  const std::size_t list = line.find_first_of("[{", std::min(line.find('='), line.find("([")));
  return list == npos ? line : line.substr(list);
}

// A line of a spreadsheet as "x" for each cell that is filled and "." for each that is blank.
std::string cells_of(std::string_view line) {
  const std::size_t first = line.find_first_of(line.find(' ') != npos ? ",;" : ",;\t");
  if (first == npos || line.find_first_of("[]{}()") != npos ||
      std::ranges::any_of(line, [](char byte) { return byte > 0 && is_letter(byte); }))
    return "x";
  std::string cells = ".";
  for (const char byte : line) {
    if (byte == line[first]) cells += '.';
    if (is_digit(byte)) cells.back() = 'x';
  }
  return cells;
}

std::string excerpt_of(std::string_view text) {
  constexpr std::size_t limit = 60;
  return std::string(text.substr(0, limit)) + (text.size() > limit ? "..." : "");
}

void add_word(Row& row, std::string_view word) {
  const std::size_t minus = prefix_length(word, minus_signs);
  const std::string_view digits = word.substr(word.starts_with('+') ? 1 : minus);
  int number = 0;
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
    const auto digit_count = std::ranges::count_if(word, is_digit);
    const bool is_date = std::ssize(word) - digit_count >= 2;
    row.is_prose |= is_date || digit_count == 0 || std::ranges::any_of(digits, is_letter);
    if (!row.flaw) row.flaw = say("text.not-a-number", excerpt_of(word));
  } else if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec !=
             std::errc{}) {
    if (!row.flaw) row.flaw = say("text.large-number", excerpt_of(word));
  } else if (row.numbers.size() < max_line_bytes / 2) {
    row.numbers.push_back(minus > 0 ? -number : number);
  } else {
    row.flaw = say("text.long-row");
  }
}

}  // namespace

const Row* RowReader::peek(std::size_t ahead) {
  while (rows_.size() <= ahead && (!rest_of_line_.empty() || start_line())) {
    Row row = scan_row();
    if (!row.numbers.empty() || row.flaw) rows_.push_back(std::move(row));
  }
  return ahead < rows_.size() ? &rows_[ahead] : nullptr;
}

Row RowReader::pop() {
  Row row = std::move(rows_.front());
  rows_.pop_front();
  return row;
}

bool RowReader::pop_clean(std::span<Tile> tiles) {
  if (!rows_.empty() || !rest_of_line_.empty() || open_brackets_ > 0) return false;
  const std::size_t length = read_clean_row(unread(), tiles);
  begin_ += length;
  line_number_ += length > 0 ? 1 : 0;
  return length > 0;
}

bool RowReader::read_more() {
  if (!bytes_) return false;
  const std::size_t kept = buffer_.erase(0, std::exchange(begin_, 0)).size();
  buffer_.resize(kept + bytes_per_read);
  buffer_.resize(kept + bytes_(std::span(buffer_).subspan(kept)));
  // A terminal would wait for more after the end, so it is never asked again.
  if (buffer_.size() == kept) bytes_ = nullptr;
  return buffer_.size() > kept;
}

// A line ends in LF, CRLF or CR. What cannot be text ends the input with a row that says so.
bool RowReader::start_line() {
  const auto has_byte = [&](std::size_t at) { return at < unread().size() || read_more(); };
  if (!has_byte(0)) return false;
  ++line_number_;
  std::size_t length = 0;
  for (; has_byte(length) && unread()[length] != '\n' && unread()[length] != '\r'; ++length) {
    if (unread()[length] != '\0' && length < max_line_bytes) continue;
    rows_.push_back(
        {.line = line_number_,
         .flaw = length < max_line_bytes ? say("text.nul") : say("text.long-line", length >> 20)});
    begin_ = buffer_.size();
    bytes_ = nullptr;
    return false;
  }
  const bool is_crlf = has_byte(length) && unread()[length] == '\r' && has_byte(length + 1) &&
                       unread()[length + 1] == '\n';
  rest_of_line_ = without_commentary(unread().substr(0, length));
  begin_ = std::min(begin_ + length + (is_crlf ? 2 : 1), buffer_.size());

  // A blank line between full rows is no row, and neither a final delimiter nor the padding after T
  // or N is a cell. But a sheet with both may have a blank last row and column.
  const std::string cells = cells_of(rest_of_line_);
  const bool is_padded =
      cells.ends_with('.') && (cells.rfind('x') == 0 || cells.find('.') == cells.size() - 1);
  const bool is_blank = cells.find('x') == npos;
  has_blank_line_ |= is_blank;
  has_padded_line_ |= is_padded;
  if (!line_with_blank_cells_ && cells.find('.') != npos &&
      (is_padded || is_blank ? has_blank_line_ && has_padded_line_ : true)) {
    line_with_blank_cells_ = line_number_;
  }
  return true;
}

Row RowReader::scan_row() {
  std::string_view& rest = rest_of_line_;
  Row row{.line = line_number_,
          .excerpt = excerpt_of(rest),
          .is_plain = rest.find_first_of(",;|[]{}()\"'`") == npos};
  // In a list of lists, a row goes on over line ends to its closing bracket.
  while (!rest.empty() || (open_brackets_ >= 2 && !row.flaw && start_line())) {
    if (rest.empty()) continue;
    if (starts_with_any(rest, "[{")) open_brackets_ = std::min(open_brackets_ + 1, 3);
    if (starts_with_any(rest, "]}")) open_brackets_ = std::max(open_brackets_ - 1, 0);
    if (starts_with_any(rest, row_closers)) {
      rest.remove_prefix(1);
      // "[5650] Pinball" is one title, not a row and a title.
      const std::size_t next = rest.find_first_not_of(' ');
      if (next == npos || !is_letter(rest[next])) break;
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
  if (row.is_prose) {
    rest = {};
    open_brackets_ = 0;
  }
  return row;
}

}  // namespace pincheck

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/text/line_source.hpp"
#include "board/tile.hpp"

namespace pincheck {

// The numbers on a line, or between a pair of brackets.
struct Row {
  std::vector<int> numbers;
  long long line = 0;
  // The start of the text, for messages.
  std::string excerpt;
  // Why this is not a row of numbers, if it is not.
  std::optional<std::string> flaw;
  // It has words in it, as a title has.
  bool is_prose = false;
};

// Finds rows of numbers among whatever people put around them: blank lines, comments, pasted
// answers, commas, the brackets of a printed list, the spaces and minus signs of a web page.
class RowSource {
 public:
  explicit RowSource(ByteSource bytes) : lines_(std::move(bytes)) {}

  // The next row, or null at the end. It stays the next one until pop().
  const Row* peek();
  Row pop();

  // Takes the next row by the fast path, if it is a clean line of that many tiles.
  bool pop_clean(std::span<Tile> tiles);

  // Passes over the rest of the line that the next row is on.
  void skip_line();

  long long line_number() const { return lines_.line_number(); }

 private:
  Row scan_row();
  bool start_line();
  // In a list of lists, a row goes on over line ends to its closing bracket.
  bool is_within_row() const { return open_brackets_ >= 2; }

  LineSource lines_;
  std::string_view rest_of_line_;
  int open_brackets_ = 0;
  std::optional<Row> next_;
};

}  // namespace pincheck

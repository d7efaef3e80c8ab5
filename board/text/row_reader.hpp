#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/tile.hpp"
#include "sentences/sentence.hpp"

namespace pincheck {

// Fills the front of the buffer and returns how many bytes it gave: 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

// The numbers on a line, or between a pair of brackets.
struct Row {
  std::vector<int> numbers;
  long long line = 0;
  // The start of the text, for messages.
  std::string excerpt;
  // Why this is not a row of numbers, if it is not.
  std::optional<Sentence> flaw;
  // It has words in it, as a title has.
  bool is_prose = false;
  // Only spaces stand between its numbers, so `cin >>` could read it.
  bool is_plain = false;
};

// Finds rows of numbers among whatever people put around them: blank lines, comments, commas, the
// brackets of a printed list, the spaces and minus signs of a web page.
class RowReader {
 public:
  explicit RowReader(ByteSource bytes) : bytes_(std::move(bytes)) {}

  // The row after `ahead` others, or null past the end. It stays valid until it is popped.
  const Row* peek(std::size_t ahead = 0);
  Row pop();
  void put_back(Row row) { rows_.push_front(std::move(row)); }

  // Takes the next row by the fast path, if it is a clean line of that many tiles.
  bool pop_clean(std::span<Tile> tiles);

  // Both go by the lines read so far.
  long long line_number() const { return line_number_; }
  std::optional<long long> line_with_blank_cells() const { return line_with_blank_cells_; }

 private:
  std::string_view unread() const { return std::string_view(buffer_).substr(begin_); }
  bool read_more();
  bool start_line();
  Row scan_row();

  ByteSource bytes_;
  std::string buffer_;
  std::size_t begin_ = 0;
  long long line_number_ = 0;
  std::optional<long long> line_with_blank_cells_;
  bool has_blank_line_ = false;
  bool has_padded_line_ = false;
  std::string_view rest_of_line_;
  int open_brackets_ = 0;
  std::deque<Row> rows_;
};

}  // namespace pincheck

#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace pincheck {

// Fills the front of the buffer and returns how many bytes it gave: 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

// Gives the bytes of a text that outlives it.
ByteSource bytes_of(std::string_view text);

// Cuts a stream into lines, holding little more than one at a time. A line ends in LF, CRLF or CR.
// A stream that starts with a UTF-16 byte order mark comes out as UTF-8.
class LineSource {
 public:
  // Holds the largest board printed on one line as a list.
  static constexpr std::size_t max_line_bytes = std::size_t{32} << 20;

  explicit LineSource(ByteSource bytes);

  // The next line without its ending, valid until the next call. Throws BadText.
  std::optional<std::string_view> next_line();

  // The number of the line last given or skipped, from 1.
  long long line_number() const { return line_number_; }

  // For the fast path: what is buffered from the start of the next line on, and a way to pass
  // over that line, given its length with its ending.
  std::string_view buffered() const { return {buffer_.data() + begin_, end_ - begin_}; }
  void skip_line(std::size_t length) {
    begin_ += length;
    ++line_number_;
  }

 private:
  void detect_encoding();
  bool read_more();

  ByteSource bytes_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  long long line_number_ = 0;
};

}  // namespace pincheck

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "board/text/row_source.hpp"
#include "board/text/text_error.hpp"

namespace pincheck {

// Off only to check the fast path against the forgiving one.
enum class FastPath { on, off };

// Reads the judge's format, and the forms of it that docs/formats.md lists, a case at a time.
// Memory follows the text that is there, never a T or an N that it merely claims.
class CaseReader {
 public:
  explicit CaseReader(ByteSource bytes, FastPath fast_path = FastPath::on)
      : rows_(std::move(bytes)), fast_path_(fast_path) {}

  // The next case, or nothing after the last. Throws TextError.
  std::optional<Board> next();

  // What was passed over that the user may have meant to be read. Complete after the last case.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  enum class Stage { heading, cases, finished };

  std::optional<Board> read_next();
  void read_heading();
  bool has_another_case();
  void check_what_follows();
  int read_size();
  Board read_grid(int size);
  void read_row(std::span<Tile> tiles, int row_index);
  Row pop_numbers();
  [[noreturn]] void fail(long long line, const std::string& cause) const;

  RowSource rows_;
  FastPath fast_path_;
  Stage stage_ = Stage::heading;
  // T, if the file has one.
  std::optional<int> promised_cases_;
  // The line with the next case's N, if the heading has taken it already.
  std::optional<Row> size_row_;
  bool is_bare_grid_ = false;
  long long case_number_ = 0;
  std::vector<std::string> warnings_;
};

// All the cases of a text. Throws TextError.
Input read_cases(std::string_view text, FastPath fast_path = FastPath::on);

}  // namespace pincheck

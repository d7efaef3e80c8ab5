#pragma once

#include "board/board.hpp"
#include "board/text/row_reader.hpp"

namespace pincheck {

// Names the line and the cause. It may quote the file, so whoever shows it escapes it.
class TextError : public InputError {
 public:
  using InputError::InputError;
};

// Off only to check the fast path against the forgiving one.
enum class FastPath { on, off };

// Reads the judge's format, and the forms of it that docs/formats.md lists, a case at a time.
// Memory follows the text that is there, never a T or an N that it merely claims.
class CaseReader {
 public:
  explicit CaseReader(ByteSource bytes, FastPath fast_path = FastPath::on,
                      int max_size = max_board_size)
      : rows_(std::move(bytes)), fast_path_(fast_path), max_size_(max_size) {}

  // The next case, or nothing after the last. Throws TextError.
  std::optional<Board> next();

  // What the user may have meant otherwise. Complete after the last case.
  const Sentences& warnings() const { return warnings_; }

 private:
  void read_heading();
  void guess_layout();
  void refuse_numbered_lines();
  bool has_another_case();
  Board read_case();
  std::span<const int> take(std::size_t count, const Sentence& expected);
  void read_to_the_end();
  void check_what_follows();
  std::size_t width_of_row(std::size_t ahead);
  Sentence at_line(long long line, const Sentence& cause) const;
  [[noreturn]] void fail(long long line, const Sentence& cause) const;

  RowReader rows_;
  FastPath fast_path_;
  int max_size_;
  // T, if the file has one.
  std::optional<int> promised_cases_;
  long long case_number_ = 0;
  bool is_bare_grid_ = false;
  bool is_finished_ = false;
  // The numbers of the rows in hand, and how many of them have been taken.
  std::vector<int> numbers_;
  std::size_t taken_ = 0;
  long long line_ = 0;
  // From the first line that is not one row, numbers are read as `cin >>` reads them. That stands
  // only if the file then comes out exactly; otherwise this line is the error.
  std::optional<Sentence> misfit_;
  // While T is only a guess: the rows to put back if it was wrong.
  std::optional<std::vector<Row>> rows_on_trial_;
  std::deque<Board> ready_;
  Sentences warnings_;
};

// Gives the bytes of a text that outlives it.
ByteSource bytes_of(std::string_view text);

// All the cases of a text. Throws TextError.
Input read_cases(std::string_view text, FastPath fast_path = FastPath::on);

}  // namespace pincheck

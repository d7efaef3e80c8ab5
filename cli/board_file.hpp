#pragma once

#include <optional>
#include <string>

#include "board/text/case_reader.hpp"
#include "support/descriptor.hpp"

namespace pincheck::cli {

// A fuzz target runs a corpus input after another board, and makes it legal for a solution.
enum class CorpusInput { as_stored, as_run, as_run_by_a_solution };

// The cases of a file, of a finding's folder, of a corpus input, or of standard input for "-", one
// at a time. Throws UsageError, naming the file, and prints the reader's warnings at the end.
class BoardFile {
 public:
  explicit BoardFile(const std::string& path, CorpusInput form = CorpusInput::as_stored);

  std::optional<Board> next();

 private:
  void print_warnings();

  std::string name_;
  Descriptor descriptor_;
  CaseReader reader_;
  bool has_warned_ = false;
};

// The whole file. Refuses one that is too large to hold.
Input read_board_file(const std::string& path, CorpusInput form = CorpusInput::as_stored);

// The installed inputs on which solutions have failed before.
std::vector<Input> regression_inputs();

}  // namespace pincheck::cli

#pragma once

#include <optional>
#include <string>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "support/descriptor.hpp"

namespace pincheck::cli {

// A fuzz target runs a corpus input after another board, and makes it legal for a solution.
enum class CorpusInput { as_stored, as_run, as_run_by_a_solution };

// The cases of a file, of a finding's folder, of a corpus input, or of standard input for "-", one
// at a time. Throws UsageError, naming the file, and prints the reader's warnings at the end.
class BoardFile {
 public:
  // What is read is also appended to `copy`, if there is one.
  explicit BoardFile(const std::string& path, CorpusInput form = CorpusInput::as_stored,
                     std::string* copy = nullptr);

  std::optional<Board> next();

 private:
  void print_warnings();

  std::string name_;
  Descriptor descriptor_;
  CaseReader reader_;
  bool has_warned_ = false;
};

// A solution may be right on the cases and still fail on how they are written.
struct GivenFile {
  Input cases;
  std::string text;

  Layout layout() const { return layout_of(text, cases); }
};

// The whole file. Refuses one that is too large to hold.
GivenFile read_board_file(const std::string& path, CorpusInput form = CorpusInput::as_stored);

// The installed inputs on which solutions have failed before.
std::vector<Input> regression_inputs();

}  // namespace pincheck::cli

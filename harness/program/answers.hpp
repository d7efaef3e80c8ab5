// Reads a program's answers out of whatever it printed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pincheck {

struct Answers {
  // One for each case; or those of the first cases, if the rest cannot be found.
  std::vector<long long> values;
  // How the output departs from "#t answer" lines, to complete a sentence about the program.
  std::optional<std::string> flaw;
  bool has_blank_lines = false;
};

Answers read_answers(std::string_view output, std::size_t cases);

// Gathers output of any length in bounded memory. Past a limit it keeps only what may be answers.
class OutputCollector {
 public:
  void add(std::string_view more);
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  // Everything before this has been sifted or is kept as it is.
  std::size_t sifted_ = 0;
};

}  // namespace pincheck

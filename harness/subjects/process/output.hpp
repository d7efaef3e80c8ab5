#pragma once

#include <string_view>

#include "harness/subjects/subject.hpp"

namespace pincheck {

// Reads a program's answers out of whatever it prints, in bounded memory. Besides the judge's
// format it knows the two slips that are common: other text among the answers, and wrong or missing
// case numbers. Answers that can be read in spite of those are checked all the same.
class OutputReader {
 public:
  explicit OutputReader(std::size_t cases) : cases_(cases) {}

  void add(std::string_view more);

  // Gives the answers and any flaw of format; the run ends in a Failure if answers are missing. A
  // program that was cut short may have left half a line, which is not read.
  Run finish(bool has_ended_normally);

  bool has_blank_lines() const { return has_blank_lines_; }

 private:
  void read_line(std::string_view line);

  std::size_t cases_;
  std::string unfinished_line_;
  // From lines that end in "#t answer", and from lines that are one number.
  std::vector<Answer> tagged_;
  std::vector<Answer> bare_;
  std::size_t tagged_lines_ = 0;
  bool are_tags_in_order_ = true;
  bool is_after_blank_line_ = false;
  bool has_blank_lines_ = false;
  std::optional<Failure> flaw_;
  std::string last_line_;
};

}  // namespace pincheck

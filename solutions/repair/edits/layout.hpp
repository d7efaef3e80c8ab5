// Puts statements into a source and takes them out, as its author would: with the file's own
// indentation and line ends, and with braces or a `pass` where they become necessary.
#pragma once

#include "solutions/repair/edit.hpp"
#include "solutions/repair/syntax.hpp"
#include "support/tokens.hpp"

namespace pincheck::repair {

class Layout {
 public:
  explicit Layout(const Syntax& syntax);

  // With a semicolon, if the language wants one.
  std::string statement(std::string_view text) const;

  // The further lines of `added` are indented relative to its first.
  Splices before(const Node& statement, const std::string& added) const;
  Splices after(const Node& statement, const std::string& added) const;
  Splices without(const Node& statement) const;
  Splices instead_of(const Node& statement, const std::string& added) const;

  // The text from the one to the other, in the form that the functions above take.
  std::string lifted(const Node& first, const Node& last) const;
  std::string lifted(const Node& statement) const { return lifted(statement, statement); }

  const std::string& line_end() const { return line_end_; }

 private:
  std::size_t line_start(std::size_t offset) const;
  std::size_t line_stop(std::size_t offset) const;
  std::string indentation(const Node& node) const;
  bool starts_its_line(const Node& node) const;
  bool ends_its_line(const Node& node) const;
  std::string indented(const Node& like, const std::string& text) const;
  std::string separator(const Node& statement) const;
  Splices braced(const Node& statement, const Splice& splice) const;

  const Syntax& syntax_;
  Tokens tokens_;
  std::string line_end_;
};

}  // namespace pincheck::repair

#include "solutions/repair/edits/layout.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace pincheck::repair {
namespace {

// It is the whole body of a branch or a loop, without braces.
bool is_bare(const Node& statement) { return statement.parent->kind != Kind::block; }

}  // namespace

Layout::Layout(const Syntax& syntax)
    : syntax_(syntax),
      tokens_(tokens_of(syntax.text)),
      line_end_(contains(syntax.text, "\r\n") ? "\r\n" : "\n") {}

std::string Layout::statement(std::string_view text) const {
  return std::string(text) + (syntax_.is_python() ? "" : ";");
}

Splices Layout::before(const Node& statement, const std::string& added) const {
  return braced(statement, {statement.begin, statement.begin,
                            indented(statement, added) + separator(statement)});
}

Splices Layout::after(const Node& statement, const std::string& added) const {
  const std::size_t place = starts_its_line(statement) && ends_its_line(statement)
                                ? line_stop(statement.end)
                                : statement.end;
  return braced(statement, {place, place, separator(statement) + indented(statement, added)});
}

Splices Layout::without(const Node& statement) const {
  if (is_bare(statement)) return instead_of(statement, "{}");
  const Nodes& siblings = statement.parent->children;
  if (syntax_.is_python() && siblings.size() == 1) return instead_of(statement, "pass");
  const std::string& text = syntax_.text;
  if (starts_its_line(statement) && ends_its_line(statement)) {
    return {{line_start(statement.begin),
             std::min(text.find('\n', statement.end), text.size() - 1) + 1, ""}};
  }
  // It shares its line, and takes one separator along.
  const std::string_view separators = syntax_.is_python() ? "; \t" : " \t";
  if (ends_its_line(statement))
    return {{text.find_last_not_of(separators, statement.begin - 1) + 1, statement.end, ""}};
  return {{statement.begin,
           std::min(text.find_first_not_of(separators, statement.end), text.size()), ""}};
}

Splices Layout::instead_of(const Node& statement, const std::string& added) const {
  return {{statement.begin, statement.end, indented(statement, added)}};
}

std::string Layout::lifted(const Node& first, const Node& last) const {
  return replaced(syntax_.text.substr(first.begin, last.end - first.begin),
                  line_end_ + indentation(first), "\n");
}

std::size_t Layout::line_start(std::size_t offset) const {
  return offset == 0 ? 0 : syntax_.text.rfind('\n', offset - 1) + 1;
}

std::size_t Layout::line_stop(std::size_t offset) const {
  return std::min(syntax_.text.find_first_of("\r\n", offset), syntax_.text.size());
}

std::string Layout::indentation(const Node& node) const {
  const std::size_t start = line_start(node.begin);
  return syntax_.text.substr(start, syntax_.text.find_first_not_of(" \t", start) - start);
}

bool Layout::starts_its_line(const Node& node) const {
  return line_start(node.begin) + indentation(node).size() == node.begin;
}

bool Layout::ends_its_line(const Node& node) const {
  const std::string_view rest =
      trimmed(std::string_view(syntax_.text).substr(node.end, line_stop(node.end) - node.end));
  return rest.empty() || rest.starts_with(syntax_.is_python() ? "#" : "//");
}

std::string Layout::indented(const Node& like, const std::string& text) const {
  return replaced(replaced(text, "\r", ""), "\n", line_end_ + indentation(like));
}

std::string Layout::separator(const Node& statement) const {
  return starts_its_line(statement) ? line_end_ + indentation(statement)
         : syntax_.is_python()      ? "; "
                                    : " ";
}

Splices Layout::braced(const Node& statement, const Splice& splice) const {
  if (!is_bare(statement)) return {splice};
  const std::size_t end = std::max(statement.end, splice.end);
  if (!starts_its_line(statement))
    return {{statement.begin, statement.begin, "{ "}, splice, {end, end, " }"}};
  // A comment may stand between the head and the body.
  const Token& head =
      *std::prev(std::ranges::lower_bound(tokens_, statement.begin, {}, &Token::offset));
  const std::size_t opening = head.offset + head.text.size();
  const std::size_t closing = ends_its_line(statement) ? line_stop(statement.end) : end;
  return {splice,
          {opening, opening, " {"},
          {closing, closing, line_end_ + indentation(*statement.parent) + '}'}};
}

}  // namespace pincheck::repair

// A source as a tree that is the same for every language. Each language's own parser lists the
// nodes, parents first, a line to each, with tabs between the fields:
//
//   DEPTH KIND ROLE BEGIN END NAME TYPE
//
// BEGIN and END count bytes of the UTF-8 text. An expression's range includes its parentheses, and
// a statement's its semicolon.
#pragma once

#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "solutions/language.hpp"

namespace pincheck::repair {

enum class Kind {
  file,
  function,
  // A class, a struct, an enum or a typedef.
  type,
  // Where a name is declared or, in Python, assigned.
  variable,
  block,
  // An `if`. In a chain, the next one is its `otherwise`.
  branch,
  loop,
  // A `case` or `default`. Its statements follow it in the same block.
  label,
  // A `return`, `break` or `continue`.
  jump,
  declaration,
  // A statement that is one expression.
  action,
  other_statement,
  assignment,
  // Two or more operands with operators between them.
  binary,
  unary,
  conditional,
  // The first child is what is called, or indexed, or has the member.
  call,
  index,
  member,
  list,
  number,
  text,
  name,
  // An operator in a macro, of which only the tokens are known.
  sign,
  other,
};

// What a node is to its parent.
enum class Role { none, condition, body, otherwise, value, size };

struct Node;
using Nodes = std::vector<const Node*>;

struct Node {
  Kind kind = Kind::other;
  Role role = Role::none;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view text;
  // Of what it declares.
  std::string name;
  std::string type;
  const Node* parent = nullptr;
  // In the order of the text.
  Nodes children;

  bool is(std::initializer_list<Kind> kinds) const;
  bool is_statement() const { return kind >= Kind::block && kind <= Kind::other_statement; }
  bool holds(const Node& other) const { return begin <= other.begin && other.end <= end; }
  // Null if there is none.
  const Node* child(Role wanted) const;
  const Node* enclosing(Kind wanted) const;
  // The innermost statement that it is, or is a part of.
  const Node* statement() const;
  // Those of a block, or else itself.
  Nodes statements() const;
  // Itself and all below it.
  Nodes subtree() const;
};

class Syntax {
 public:
  Syntax(Language source_language, std::string source, std::string_view listing);
  Syntax(const Syntax&) = delete;

  const Node& root() const { return nodes_.front(); }
  Nodes all(std::initializer_list<Kind> kinds) const;
  bool is_python() const { return language == Language::python; }

  // What stands between two neighbours, without the space around it: their operator.
  std::string_view between(const Node& left, const Node& right) const;
  // The first operator of a binary node or an assignment; empty for any other.
  std::string_view operator_of(const Node& node) const;
  std::size_t offset_of(std::string_view part) const { return part.data() - text.data(); }

  // The variables that can be named there: the innermost of each name.
  Nodes variables_at(const Node& place) const;

  const Language language;
  const std::string text;

 private:
  std::deque<Node> nodes_;
};

// From 1.
int line_at(std::string_view text, std::size_t offset);

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

}  // namespace pincheck::repair

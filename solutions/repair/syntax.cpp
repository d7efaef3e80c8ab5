#include "solutions/repair/syntax.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <sstream>
#include <stdexcept>

#include "support/text.hpp"

namespace pincheck::repair {
namespace {

// As the parsers write them, in the order of Kind and of Role.
constexpr std::array<std::string_view, 25> kind_names{
    "file",  "function",    "type",        "variable", "block",           "branch",     "loop",
    "label", "jump",        "declaration", "action",   "other-statement", "assignment", "binary",
    "unary", "conditional", "call",        "index",    "member",          "list",       "number",
    "text",  "name",        "sign",        "other"};
constexpr std::array<std::string_view, 6> role_names{"none",      "condition", "body",
                                                     "otherwise", "value",     "size"};

template <typename Enum, typename Names>
Enum named(const Names& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::runtime_error("a parser listed a node as " + name);
  return static_cast<Enum>(found - names.begin());
}

// A Python variable lives in its whole function, and a field in its whole class.
bool is_visible(const Syntax& syntax, const Node& variable, const Node& place) {
  const Node* scope = variable.parent;
  while (!scope->is({Kind::file, Kind::function}) &&
         (syntax.is_python() || !scope->is({Kind::block, Kind::loop, Kind::type}) ||
          scope->type == "enum"))
    scope = scope->parent;
  return scope->holds(place) &&
         (syntax.is_python() || scope->kind == Kind::type || variable.end <= place.begin);
}

}  // namespace

bool Node::is(std::initializer_list<Kind> kinds) const {
  return std::ranges::find(kinds, kind) != kinds.end();
}

const Node* Node::child(Role wanted) const {
  const auto found = std::ranges::find(children, wanted, &Node::role);
  return found == children.end() ? nullptr : *found;
}

const Node* Node::enclosing(Kind wanted) const {
  return parent == nullptr || parent->kind == wanted ? parent : parent->enclosing(wanted);
}

const Node* Node::statement() const {
  return is_statement() ? this : parent != nullptr ? parent->statement() : nullptr;
}

Nodes Node::statements() const { return kind == Kind::block ? children : Nodes{this}; }

Nodes Node::subtree() const {
  Nodes nodes{this};
  for (const Node* below : children) std::ranges::copy(below->subtree(), std::back_inserter(nodes));
  return nodes;
}

Syntax::Syntax(Language source_language, std::string source, std::string_view listing)
    : language(source_language), text(std::move(source)) {
  // The latest node of each depth.
  std::vector<Node*> path{
      &nodes_.emplace_back(Node{.kind = Kind::file, .end = text.size(), .text = text})};
  for (const std::string_view line : lines_of(listing)) {
    std::istringstream fields{std::string(line)};
    std::size_t depth = 0;
    std::string kind;
    std::string role;
    Node node;
    fields >> depth >> kind >> role >> node.begin >> node.end;
    std::getline(fields.ignore(), node.name, '\t');
    std::getline(fields, node.type);
    if (depth == 0 || depth > path.size()) continue;
    path.resize(depth);
    // What a compiler adds of its own has no place in the text, and nor has anything below it.
    if (node.begin >= node.end || !path.back()->holds(node)) continue;
    node.kind = named<Kind>(kind_names, kind);
    node.role = named<Role>(role_names, role);
    node.text = std::string_view(text).substr(node.begin, node.end - node.begin);
    node.parent = path.back();
    Node& added = nodes_.emplace_back(std::move(node));
    path.back()->children.push_back(&added);
    path.push_back(&added);
  }
  for (Node& node : nodes_) std::ranges::stable_sort(node.children, {}, &Node::begin);
}

Nodes Syntax::all(std::initializer_list<Kind> kinds) const {
  Nodes found;
  for (const Node& node : nodes_) {
    if (node.is(kinds)) found.push_back(&node);
  }
  return found;
}

std::string_view Syntax::between(const Node& left, const Node& right) const {
  const std::string_view gap =
      std::string_view(text).substr(left.end, std::max(right.begin, left.end) - left.end);
  constexpr std::string_view space = " \t\r\n\\";
  const std::size_t first = gap.find_first_not_of(space);
  if (first == std::string_view::npos) return gap.substr(0, 0);
  return gap.substr(first, gap.find_last_not_of(space) + 1 - first);
}

std::string_view Syntax::operator_of(const Node& node) const {
  return node.is({Kind::binary, Kind::assignment}) && node.children.size() >= 2
             ? between(*node.children[0], *node.children[1])
             : std::string_view{};
}

Nodes Syntax::variables_at(const Node& place) const {
  std::map<std::string_view, const Node*> by_name;
  for (const Node* variable : all({Kind::variable})) {
    if (is_visible(*this, *variable, place)) by_name[variable->name] = variable;
  }
  Nodes variables;
  for (const auto& [name, variable] : by_name) variables.push_back(variable);
  return variables;
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace pincheck::repair

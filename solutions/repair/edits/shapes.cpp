#include "solutions/repair/edits/shapes.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "support/text.hpp"

namespace pincheck::repair {
namespace {

bool is_parenthesized(const Node& node) {
  return !node.children.empty() && node.children[0]->begin > node.begin && node.text[0] == '(';
}

bool is_constant(const Node& node) {
  if (node.kind == Kind::list)
    return std::ranges::all_of(node.children,
                               [](const Node* entry) { return is_constant(*entry); });
  return value_of(node) || node.kind == Kind::text || is_one_of(node.text, {"None", "null"}) ||
         (node.kind == Kind::name && is_constant_name(node.text));
}

std::string in_lower_case(std::string_view name) {
  std::string lower(name);
  for (char& letter : lower) letter = std::tolower(static_cast<unsigned char>(letter));
  return lower;
}

}  // namespace

bool is_comparison(std::string_view sign) {
  return is_one_of(sign, {"<", "<=", ">", ">=", "==", "!="});
}

bool is_logical(std::string_view sign) { return is_one_of(sign, {"&&", "||", "and", "or"}); }

std::optional<long long> value_of(const Node& node) {
  if (!node.is({Kind::number, Kind::unary})) return std::nullopt;
  long long value = 0;
  const auto [end, error] = std::from_chars(node.text.begin(), node.text.end(), value);
  return error == std::errc{} && end == node.text.end() ? std::optional(value) : std::nullopt;
}

const Node* row_of(const Node& entry) {
  const Node* row = entry.parent;
  return row != nullptr && row->kind == Kind::list && is_constant(*row) ? row : nullptr;
}

bool is_constant_name(std::string_view name) {
  const auto is_lower = [](unsigned char letter) { return std::islower(letter) != 0; };
  return !name.empty() && std::isupper(static_cast<unsigned char>(name[0])) != 0 &&
         std::ranges::none_of(name, is_lower) && !is_one_of(name, {"N", "T"});
}

Nodes operands_of(const Syntax& syntax, const Node& binary) {
  Nodes operands;
  for (const Node* child : binary.children) {
    std::ranges::copy(
        continues_a_chain(syntax, *child) ? operands_of(syntax, *child) : Nodes{child},
        std::back_inserter(operands));
  }
  return operands;
}

bool continues_a_chain(const Syntax& syntax, const Node& binary) {
  return binary.kind == Kind::binary && !is_parenthesized(binary) &&
         syntax.operator_of(binary) == syntax.operator_of(*binary.parent);
}

std::string as_operand(const Node& node) {
  const bool is_loose =
      node.is({Kind::binary, Kind::conditional, Kind::assignment}) && !is_parenthesized(node);
  return is_loose ? '(' + std::string(node.text) + ')' : std::string(node.text);
}

const Node* root_name(const Node& expression) {
  if (expression.is({Kind::name, Kind::variable})) return &expression;
  return expression.is({Kind::index, Kind::member, Kind::call}) && !expression.children.empty()
             ? root_name(*expression.children[0])
             : nullptr;
}

const Node* target_of(const Node& expression) {
  const bool is_step =
      expression.kind == Kind::unary && contains_any(expression.text, {"++", "--"});
  return (expression.kind == Kind::assignment || is_step) && !expression.children.empty()
             ? expression.children[0]
             : nullptr;
}

Nodes returned_names(const Node& function) {
  Nodes names = function.subtree();
  std::erase_if(names, [](const Node* node) {
    return node->kind != Kind::name || node->statement() == nullptr ||
           !node->statement()->text.starts_with("return");
  });
  return names;
}

bool are_twins(std::string_view one, std::string_view other) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> pairs{
      {{"x", "y"},
       {"r", "c"},
       {"i", "j"},
       {"row", "col"},
       {"row", "column"},
       {"h", "w"},
       {"a", "b"},
       {"0", "1"},
       {"1", "2"},
       {"first", "second"}}};
  const std::string first = in_lower_case(one);
  const std::string second = in_lower_case(other);
  const auto becomes = [](const std::string& name, const std::string& twin, const auto& pair) {
    for (std::size_t at = 0; (at = name.find(pair.first, at)) != std::string::npos; ++at) {
      if (std::string(name).replace(at, pair.first.size(), pair.second) == twin) return true;
    }
    return false;
  };
  return std::ranges::any_of(pairs, [&](const auto& pair) {
    return becomes(first, second, pair) || becomes(second, first, pair);
  });
}

}  // namespace pincheck::repair

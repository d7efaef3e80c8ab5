// A bound or an index that is off by one, and an array or a type that is too small.
#include <fmt/format.h>

#include "board/legality.hpp"
#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"
#include "support/text.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

// Room for the largest board and its walls.
constexpr long long widest_row = judge_max_size + 2;

// How likely the expression is to be off by one, going by where it stands.
double chance_of_an_offset(const Syntax& syntax, const Node& node) {
  const Node& parent = *node.parent;
  const bool is_first = parent.children[0] == &node;
  const std::string_view sign = syntax.operator_of(parent);
  if (node.role == Role::size) return likely;
  if (parent.kind == Kind::call && !is_first)
    return parent.children[0]->text == "range" ? likely : remote;
  // Where there is a < to make a <= of, that is the more natural edit.
  if (is_comparison(sign))
    return is_first ? remote : is_one_of(node.text, {"N", "n"}) ? possible : unlikely;
  if (sign == "*" && parent.children[0]->kind == Kind::list) return is_first ? 0 : likely;
  if (is_one_of(sign, {"*", "/", "//", "%"})) return is_first ? 0 : unlikely;
  if (parent.kind == Kind::index) return is_first ? 0 : unlikely;
  if (parent.kind == Kind::assignment) return is_first ? 0 : remote;
  return node.role == Role::value ? (parent.kind == Kind::jump ? unlikely : remote) : 0;
}

void offer_offsets(Offers& offers, const Node& node) {
  const double chance = chance_of_an_offset(offers.syntax, node);
  if (chance == 0) return;
  const bool needs_parentheses =
      is_one_of(offers.syntax.operator_of(*node.parent), {"*", "/", "//", "%"});
  const auto offer = [&](double weight, std::string_view offset) {
    const std::string sum = fmt::format("{} {}", node.text, offset);
    offers.replace(node.role == Role::size ? EditKind::size : EditKind::bound, weight, node,
                   needs_parentheses ? '(' + sum + ')' : sum);
  };
  offer(chance, "+ 1");
  if (node.role != Role::size) offer(chance / 2, "- 1");
  if (chance >= likely) offer(chance / 2, "+ 2");
}

void offer_dropped_terms(Offers& offers, const Node& node) {
  const std::string_view sign = offers.syntax.operator_of(node);
  if (!is_one_of(sign, {"+", "-", "*", "%", "^"})) return;
  for (const int kept : {0, 1}) {
    const double weight = value_of(*node.children[1 - kept]) ? likely : unlikely;
    if (!value_of(*node.children[kept]))
      offers.replace(EditKind::bound, weight, node,
                     is_comparison(offers.syntax.operator_of(*node.parent)) ||
                             node.parent->kind != Kind::binary
                         ? std::string(node.children[kept]->text)
                         : as_operand(*node.children[kept]));
  }
}

// A limit on steps that is reckoned from the board's size must allow for 4N² + 4N of them.
void offer_higher_limit(Offers& offers, const Node& limit) {
  const Syntax& syntax = offers.syntax;
  const bool is_limit = is_comparison(syntax.operator_of(*limit.parent)) ||
                        limit.role == Role::value || limit.parent->kind == Kind::call;
  if (is_limit && syntax.operator_of(limit) == "*" && limit.children[0]->kind != Kind::list)
    offers.replace(EditKind::bound, likely, limit, "8 * " + std::string(limit.text));
}

void offer_sizes(Offers& offers, const Node& size, long long value) {
  const auto offer = [&](double weight, long long other) {
    if (other > value) offers.replace(EditKind::size, weight, size, std::to_string(other));
  };
  offer(possible, value + 1);
  offer(unlikely, value + 2);
  offer(unlikely, 2 * value);
  offer(unlikely, widest_row);
  if (!contains(size.parent->type, "][")) offer(remote, widest_row * widest_row);
}

void offer_wider_type(Offers& offers, const Node& variable) {
  for (const Token& token : tokens_of(variable.text)) {
    if (token.text == variable.name) break;
    if (is_one_of(token.text, {"char", "short", "byte", "bool", "unsigned"})) {
      const std::size_t length = token.offset + token.text.size();
      const std::size_t begin = std::min(variable.text.find("unsigned"), token.offset);
      offers.replace(EditKind::size, possible, variable,
                     variable.text.substr(begin, length - begin), "int");
    }
  }
}

}  // namespace

void offer_bounds(Offers& offers) {
  const Syntax& syntax = offers.syntax;
  for (const Node* node : syntax.all({Kind::name, Kind::member, Kind::call, Kind::index}))
    offer_offsets(offers, *node);
  for (const Node* node : syntax.all({Kind::binary})) {
    offer_dropped_terms(offers, *node);
    offer_higher_limit(offers, *node);
  }
  for (const Node* node : syntax.all({Kind::number})) {
    if (node->role == Role::size && value_of(*node)) offer_sizes(offers, *node, *value_of(*node));
  }
  for (const Node* node : syntax.all({Kind::variable})) offer_wider_type(offers, *node);
}

}  // namespace pincheck::repair

// Another operator, or a word that works as one.
#include <fmt/format.h>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"
#include "support/text.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

// Either may have been written for the other.
struct Confusion {
  std::string_view one;
  std::string_view other;
  double weight;
};

constexpr std::array<Confusion, 46> confusions{{
    {"<", "<=", common},           {">", ">=", common},
    {"==", "!=", possible},        {"<", ">", possible},
    {"<=", ">=", unlikely},        {"<", ">=", unlikely},
    {">", "<=", unlikely},         {"==", "<=", possible},
    {"==", ">=", possible},        {"==", "<", unlikely},
    {"==", ">", unlikely},         {"!=", "<", unlikely},
    {"!=", ">", possible},         {"&&", "||", common},
    {"and", "or", common},         {"in", "not in", possible},
    {"is", "==", likely},          {"is not", "!=", likely},
    {"+", "-", possible},          {"+", "*", remote},
    {"/", "%", possible},          {"//", "%", possible},
    {"//", "/", remote},           {"*", "/", remote},
    {"^", "|", unlikely},          {"^", "&", unlikely},
    {"^", "+", unlikely},          {"&", "|", unlikely},
    {"&", "%", unlikely},          {"<<", ">>", unlikely},
    {"=", "+=", unlikely},         {"+=", "-=", possible},
    {"=", "==", unlikely},         {"^=", "=", unlikely},
    {"^=", "+=", unlikely},        {"^=", "|=", unlikely},
    {"++", "--", unlikely},        {"max", "min", likely},
    {"any", "all", likely},        {"true", "false", possible},
    {"True", "False", possible},   {"break", "continue", common},
    {"break", "return", unlikely}, {"continue", "return", unlikely},
    {"first", "second", possible}, {"front", "back", possible},
}};

std::optional<std::string_view> opposite_of(std::string_view sign) {
  for (const Confusion& confusion : confusions) {
    if (!is_logical(confusion.one)) continue;
    if (sign == confusion.one) return confusion.other;
    if (sign == confusion.other) return confusion.one;
  }
  return std::nullopt;
}

// Some confusions go one way only, or only in some places.
double fit_of(const Node& node, std::string_view from, std::string_view to) {
  const bool is_statement = node.parent->kind == Kind::action;
  if (to == "==" && from == "=") return is_statement ? 0 : common / unlikely;
  if (to == "=" && from == "==") return is_statement ? common / unlikely : 0;
  // An order where equality was meant is commoner than the reverse.
  if (to == "==" && is_one_of(from, {"<=", ">="})) return likely / possible;
  if (from == "=") return to == "+=" ? 1 : 0;
  if (from == "+=" && to == "=") return possible / unlikely;
  return is_one_of(to, {"is", "is not"}) ? 0 : 1;
}

void offer_confusions(Offers& offers, const Node& node, std::string_view word) {
  for (const auto& [one, other, weight] : confusions) {
    if (word != one && word != other) continue;
    const std::string_view instead = word == one ? other : one;
    if (const double fit = fit_of(node, word, instead); fit > 0)
      offers.replace(EditKind::operation, weight * fit, node, word, std::string(instead));
  }
}

// Whoever confuses `and` with `or` does so all along a chain.
void offer_opposite_chain(Offers& offers, const Node& chain) {
  const Syntax& syntax = offers.syntax;
  const std::optional<std::string_view> opposite = opposite_of(syntax.operator_of(chain));
  if (!opposite || continues_a_chain(syntax, chain)) return;
  const Nodes operands = operands_of(syntax, chain);
  Splices splices;
  for (std::size_t at = 1; at < operands.size(); ++at) {
    const std::string_view sign = syntax.between(*operands[at - 1], *operands[at]);
    const std::size_t begin = syntax.offset_of(sign);
    splices.push_back({begin, begin + sign.size(), std::string(*opposite)});
  }
  offers.add(EditKind::operation, likely, chain, splices);
  // Or only for two neighbours, which then need parentheses.
  for (std::size_t at = 1; at < operands.size() && operands.size() > 2; ++at) {
    const std::size_t begin = operands[at - 1]->begin;
    const std::size_t end = operands[at]->end;
    offers.add(EditKind::operation, likely, chain,
               {splices[at - 1], {begin, begin, "("}, {end, end, ")"}});
  }
}

// a + b % 4 may mean (a + b) % 4, and a || b && c may mean (a || b) && c.
void offer_other_grouping(Offers& offers, const Node& outer) {
  if (outer.children.size() != 2) return;
  for (const Node* inner : outer.children) {
    if (inner->kind != Kind::binary || inner->children.size() < 2 ||
        as_operand(*inner) == inner->text || continues_a_chain(offers.syntax, *inner) ||
        is_comparison(offers.syntax.operator_of(*inner)) ||
        is_comparison(offers.syntax.operator_of(outer)))
      continue;
    const bool is_left = inner == outer.children[0];
    const std::size_t begin = (is_left ? inner->children.back() : outer.children[0])->begin;
    const std::size_t end = (is_left ? outer.children[1] : inner->children[0])->end;
    offers.add(EditKind::operation, possible, outer, {{begin, begin, "("}, {end, end, ")"}});
  }
}

// Java compares boxed numbers and arrays by identity.
void offer_equality_of_objects(Offers& offers, const Node& node) {
  const std::string_view sign = offers.syntax.operator_of(node);
  if (offers.syntax.language != Language::java || !is_one_of(sign, {"==", "!="})) return;
  const Node& left = *node.children[0];
  const Node& right = *node.children[1];
  if (value_of(left) || value_of(right)) return;
  const bool may_be_boxed =
      contains_any(offers.syntax.text, {"Integer>", "Integer,", "Integer[", "Integer "});
  offers.replace(
      EditKind::operation, may_be_boxed ? possible : remote, node,
      fmt::format("{}{}.equals({})", sign == "!=" ? "!" : "", as_operand(left), right.text));
}

}  // namespace

void offer_operators(Offers& offers) {
  const Syntax& syntax = offers.syntax;
  for (const Node* node : syntax.all({Kind::binary, Kind::assignment})) {
    for (std::size_t at = 1; at < node->children.size(); ++at)
      offer_confusions(offers, *node, syntax.between(*node->children[at - 1], *node->children[at]));
    offer_opposite_chain(offers, *node);
    if (node->kind == Kind::binary) offer_other_grouping(offers, *node);
    offer_equality_of_objects(offers, *node);
  }
  for (const Node* node : syntax.all({Kind::name, Kind::sign, Kind::member, Kind::jump})) {
    // Of Math.max it is the last word that counts, and of `break;` the first.
    const std::string_view text = node->text;
    offer_confusions(offers, *node,
                     node->kind == Kind::jump ? text.substr(0, text.find(';'))
                                              : text.substr(text.find_last_of(".:") + 1));
  }
  for (const Node* node : syntax.all({Kind::unary})) {
    if (node->children.empty() || value_of(*node)) continue;
    const Node& operand = *node->children[0];
    const std::size_t step = std::min(node->text.find("++"), node->text.find("--"));
    if (step == std::string_view::npos) {
      offers.replace(EditKind::operation, likely, *node, std::string(operand.text));
      continue;
    }
    const std::string_view sign = node->text.substr(step, 2);
    offer_confusions(offers, *node, sign);
    if (!node->parent->is({Kind::action, Kind::loop})) {
      offers.replace(EditKind::operation, likely, *node,
                     step == 0 ? fmt::format("{}{}", operand.text, sign)
                               : fmt::format("{}{}", sign, operand.text));
    }
  }
  // A heading that is kept as a vector turns by changes of sign.
  for (const Node* node : syntax.all({Kind::name})) {
    const Node& value = node->parent->kind == Kind::list ? *node->parent : *node;
    if (value.role == Role::value ||
        (value.parent->kind == Kind::assignment && value.parent->children[0] != &value))
      offers.replace(EditKind::operation, unlikely, *node, '-' + std::string(node->text));
  }
}

}  // namespace pincheck::repair

// A condition that is the wrong way round, or asks too much, or too little.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"
#include "support/text.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

constexpr int last_block = 5;

enum class Link { both, either };

void offer_addition(Offers& offers, double weight, const Node& test, Link link,
                    std::string_view more) {
  const Syntax& syntax = offers.syntax;
  const auto sign_of = [&](Link each) -> std::string_view {
    if (syntax.is_python()) return each == Link::both ? "and" : "or";
    return each == Link::both ? "&&" : "||";
  };
  const bool is_looser = link == Link::both && syntax.operator_of(test) == sign_of(Link::either);
  const std::string linked = fmt::format(
      "{} {} {}", is_looser ? as_operand(test) : std::string(test.text), sign_of(link), more);
  const bool is_in_tighter = link == Link::either && test.role != Role::condition &&
                             syntax.operator_of(*test.parent) != sign_of(link);
  offers.replace(EditKind::condition, weight, test, is_in_tighter ? '(' + linked + ')' : linked);
}

// The test for the other axis. Empty if no name in it has a twin.
std::string mirrored(const Syntax& syntax, const Node& test) {
  const Nodes variables = syntax.variables_at(test);
  Splices splices;
  for (const Node* node : test.subtree()) {
    if (!node->is({Kind::name, Kind::member})) continue;
    const std::string_view name = node->text.substr(node->text.find_last_of(".>") + 1);
    const Nodes choices = node->kind == Kind::name ? variables : syntax.all({Kind::variable});
    const auto twin = std::ranges::find_if(
        choices, [&](const Node* variable) { return are_twins(name, variable->name); });
    const std::size_t end = node->end - test.begin;
    if (twin != choices.end()) splices.push_back({end - name.size(), end, (*twin)->name});
  }
  return splices.empty() ? "" : spliced(test.text, splices);
}

// The comparison lacks its fellow: for the other axis, the other wall or another block.
void offer_fellows(Offers& offers, const Node& test) {
  const Syntax& syntax = offers.syntax;
  const std::string_view sign = syntax.operator_of(test);
  const Node* whole = &test;
  while (is_logical(syntax.operator_of(*whole->parent))) whole = whole->parent;
  const auto offer = [&](double weight, Link link, const std::string& more) {
    if (!more.empty() &&
        !contains(replaced(std::string(whole->text), " ", ""), replaced(more, " ", "")))
      offer_addition(offers, weight, test, link, more);
  };
  if (whole->parent->kind == Kind::loop && whole == &test && sign == "<") return;
  const std::string mirror = mirrored(syntax, test);
  offer(sign == "!=" ? possible : likely, Link::both, mirror);
  offer(sign == "==" ? possible : likely, Link::either, mirror);

  const std::string_view left = test.children[0]->text;
  const std::optional<long long> value = value_of(*test.children[1]);
  if (!value) return;
  for (int block = -1; block <= last_block && is_one_of(sign, {"==", "!="}); ++block) {
    offer(block == -1 || block == last_block ? unlikely : remote,
          sign == "==" ? Link::either : Link::both, fmt::format("{} {} {}", left, sign, block));
  }
  // A test for a block must leave out the wormholes above and the empty cell below.
  if (is_one_of(sign, {">", ">=", "!="}) && *value <= 1)
    offer(possible, Link::both, fmt::format("{} <= {}", left, last_block));
  if (is_one_of(sign, {"<", "<="}) && *value >= last_block - 1)
    offer(possible, Link::both, fmt::format("{} > 0", left));
}

// What may hold a tile there: whatever is compared with a number in the same loop.
std::set<std::string_view> tiles_near(const Syntax& syntax, const Node& test) {
  std::set<std::string_view> tiles;
  const Node* loop = test.enclosing(Kind::loop);
  const Node* scope = loop != nullptr ? loop : test.enclosing(Kind::function);
  for (const Node* node : scope != nullptr ? scope->subtree() : Nodes{}) {
    if (is_comparison(syntax.operator_of(*node)) && value_of(*node->children[1]) >= last_block)
      tiles.insert(node->children[0]->text);
  }
  return tiles;
}

// A row and a column, such as x and y.
using Cell = std::pair<const Node*, const Node*>;

std::vector<Cell> cells_at(const Syntax& syntax, const Node& test) {
  Nodes numbers = syntax.variables_at(test);
  std::erase_if(numbers, [](const Node* variable) { return variable->type != "int"; });
  std::vector<Cell> cells;
  for (const Node* row : numbers) {
    for (const Node* column : numbers) {
      if (row->end < column->end && are_twins(row->name, column->name))
        cells.emplace_back(row, column);
    }
  }
  return cells;
}

// Tests that a cell which is named in `scope` is another that is known there, or that it is not.
std::set<std::string> comparisons_of_cells(const Syntax& syntax, const Node& test,
                                           const Node& scope, bool are_same) {
  const std::string_view form =
      syntax.is_python() ? (are_same ? "({0}, {1}) == ({2}, {3})" : "({0}, {1}) != ({2}, {3})")
      : are_same         ? "({0} == {2} && {1} == {3})"
                         : "({0} != {2} || {1} != {3})";
  const Nodes parts = scope.subtree();
  const std::vector<Cell> cells = cells_at(syntax, test);
  std::set<std::string> tests;
  for (const auto& [row, column] : cells) {
    if (std::ranges::count(parts, row->name, &Node::text) == 0) continue;
    for (const auto& [other_row, other_column] : cells) {
      if (other_row == row) continue;
      tests.insert(fmt::format(fmt::runtime(form), row->name, column->name, other_row->name,
                               other_column->name));
      tests.insert(fmt::format(fmt::runtime(form), row->name, column->name, other_column->name,
                               other_row->name));
    }
  }
  return tests;
}

// A search for a wormhole's twin must pass over the wormhole itself.
void offer_other_cell(Offers& offers, const Node& test) {
  if (offers.syntax.operator_of(test) != "==" || test.enclosing(Kind::loop) == nullptr ||
      value_of(*test.children[1]) || !contains(test.text, "]["))
    return;
  for (const std::string& other : comparisons_of_cells(offers.syntax, test, test, false))
    offer_addition(offers, possible, test, Link::both, other);
}

bool ends_a_game(const Node& branch) {
  const Node* body = branch.child(Role::body);
  return body != nullptr && !body->statements().empty() &&
         body->statements().back()->kind == Kind::jump &&
         !body->statements().back()->text.starts_with("continue");
}

// The test that ends a game has forgotten the black hole or the start.
void offer_endings(Offers& offers, const Node& test) {
  const Syntax& syntax = offers.syntax;
  const Node& owner = *test.parent;
  const bool goes_on = owner.kind == Kind::loop && !owner.text.starts_with("for");
  if (!goes_on && (owner.kind != Kind::branch || !ends_a_game(owner))) return;
  const Link link = goes_on ? Link::both : Link::either;
  const double weight = is_one_of(test.text, {"true", "True", "1"}) ? unlikely : possible;
  for (const std::string_view tile : tiles_near(syntax, test))
    offer_addition(offers, weight, test, link,
                   fmt::format("{} {} -1", tile, goes_on ? "!=" : "=="));
  const Node& scope = goes_on ? owner : *owner.parent;
  for (const std::string& home : comparisons_of_cells(syntax, test, scope, !goes_on))
    offer_addition(offers, weight / 2, test, link, home);
}

void offer_dropped_operands(Offers& offers, const Node& chain) {
  const Nodes operands = operands_of(offers.syntax, chain);
  for (std::size_t at = 1; at < operands.size(); ++at) {
    const Node& left = *operands[at - 1];
    const Node& right = *operands[at];
    offers.add(EditKind::condition, likely, chain, {{left.end, right.end, ""}});
    if (at == 1) offers.add(EditKind::condition, likely, chain, {{left.begin, right.begin, ""}});
  }
}

}  // namespace

void offer_conditions(Offers& offers) {
  const Syntax& syntax = offers.syntax;
  for (const Node* node : syntax.root().subtree()) {
    const std::string_view sign = syntax.operator_of(*node);
    const bool is_test = node->role == Role::condition ||
                         (node->parent != nullptr && is_logical(syntax.operator_of(*node->parent)));
    if (is_test && !is_comparison(sign) && node->kind != Kind::unary) {
      offers.replace(EditKind::condition, node->kind == Kind::binary ? unlikely : possible, *node,
                     (syntax.is_python() ? "not " : "!") + as_operand(*node));
      // A bare tile is true of black holes too.
      if (node->is({Kind::name, Kind::index}))
        offers.replace(EditKind::condition, possible, *node, std::string(node->text) + " > 0");
    }
    if (node->role == Role::condition) offer_endings(offers, *node);
    if (is_comparison(sign)) offer_fellows(offers, *node);
    offer_other_cell(offers, *node);
    const bool is_chain = is_logical(sign) || (is_comparison(sign) && node->children.size() > 2);
    if (is_chain && !continues_a_chain(syntax, *node)) offer_dropped_operands(offers, *node);
  }
}

}  // namespace pincheck::repair

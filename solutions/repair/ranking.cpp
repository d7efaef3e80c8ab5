#include "solutions/repair/ranking.hpp"

#include <algorithm>

#include "harness/findings/cause.hpp"
#include "solutions/repair/edits/shapes.hpp"
#include "support/text.hpp"
#include "support/tokens.hpp"

namespace pincheck::repair {
namespace {

// By how much a clue changes an edit's weight. None rules an edit out: a clue can mislead.
constexpr double strongly = 5;
constexpr double somewhat = 2.5;
constexpr double hardly = 0.01;

// A board with more pieces has not been minimized, and what it holds says nothing.
constexpr int max_telling_pieces = 4;

double for_involvement(const Involvement& involvement) {
  if (!involvement.ran_on_the_failing_input) return hardly;
  // One fault's line runs in every failure, but there may be two faults.
  const double failing = involvement.of_failing;
  return (0.25 + failing * failing) * (1.5 - involvement.of_passing);
}

// The tests and the labels under which a node runs, its own statement, and its function's name.
std::string surroundings_of(const Node& node) {
  std::string text;
  for (const Node* inner = &node; inner->parent != nullptr; inner = inner->parent) {
    const Node& outer = *inner->parent;
    const Node* test = outer.child(Role::condition);
    if (outer.kind == Kind::branch && test != nullptr && inner->role != Role::otherwise)
      text.append(test->text) += ' ';
    if (inner->is({Kind::action, Kind::declaration, Kind::jump})) text.append(inner->text) += ' ';
    if (outer.is({Kind::function, Kind::variable})) text += outer.name + ' ';
    const Node* label = nullptr;
    for (const Node* sibling : outer.children) {
      if (sibling->kind == Kind::label && sibling->begin <= inner->begin) label = sibling;
    }
    if (label != nullptr) text.append(label->text) += ' ';
  }
  if (const Node* test = node.child(Role::condition)) text.append(test->text);
  return text;
}

bool is_in_row_of_block(const Node& place, int block) {
  const Node* row = place.kind == Kind::list || place.kind == Kind::text ? &place : row_of(place);
  if (row == nullptr || row_of(*row) == nullptr) return false;
  const Nodes& rows = row->parent->children;
  const auto index = std::ranges::find(rows, row) - rows.begin();
  // The rows are counted from 0 or from 1.
  return index == block || index == block - 1;
}

bool is_in_loop_head(const Node& place) {
  const Node* statement = place.statement();
  if (statement != nullptr && statement->kind == Kind::declaration) statement = statement->parent;
  return statement != nullptr && statement->kind == Kind::loop;
}

// Whether the edit is where that rule is usually written.
bool bears_on(std::string_view rule, const Edit& edit, const std::string& around) {
  const Node& place = *edit.place;
  if (rule.starts_with("turn-")) {
    const int block = rule[std::string_view("turn-").size()] - '0';
    return edit.kind == EditKind::table_entry ? is_in_row_of_block(place, block)
                                              : literals_of(tokens_of(around)).contains(block);
  }
  if (rule.starts_with("wormhole"))
    return contains_any(around, {"6", "> 5", ">5", "10", "orm", "ole", "arp", "ortal", "twin"});
  if (rule.starts_with("wall") || rule == "piece-at-wall")
    return contains_any(around,
                        {"< 0", "<0", "0 <=", "0<=", "< 1", "5", " N", " n ", "=N", "=n", "all"});
  if (rule == "black-hole") return contains_any(around, {"-1", "< 0", "<0", ">= 0"});
  if (rule == "home") return contains_any(around, {"==", "!="}) && edit.kind != EditKind::number;
  if (rule == "starts") return is_in_loop_head(place) || contains(place.text, "continue");
  if (rule == "size") return edit.kind == EditKind::size || edit.kind == EditKind::number;
  if (rule == "earlier-case" || rule == "earlier-game") return edit.kind == EditKind::reset;
  return rule == "block" &&
         (edit.kind == EditKind::table_entry || edit.kind == EditKind::missing_statement);
}

// A minimized input holds only what its fault needs.
std::vector<std::string> rules_of(const Evidence& evidence) {
  std::vector<std::string> rules = evidence.broken_rules;
  const Board& board = evidence.input.back();
  if (!rules.empty() || evidence.input.size() > 1 || board.piece_count() > max_telling_pieces)
    return rules;
  const unsigned ingredients = ingredients_of(evidence.input);
  if ((ingredients & ingredient::wormholes) != 0) rules.emplace_back("wormhole");
  if ((ingredients & ingredient::black_holes) != 0) rules.emplace_back("black-hole");
  return rules;
}

double for_kind(EditKind kind, const Evidence& evidence) {
  const bool spans_cases = evidence.input.size() > 1;
  const bool is_overrun = evidence.failure.kind == FailureKind::out_of_bounds ||
                          evidence.failure.kind == FailureKind::crash;
  const auto is_turn = [](const std::string& rule) { return rule.starts_with("turn-"); };
  switch (kind) {
    case EditKind::reset: return spans_cases ? strongly * somewhat : 1 / somewhat;
    case EditKind::order: return spans_cases || is_overrun ? somewhat : 1;
    case EditKind::size: return is_overrun ? strongly : 1 / somewhat;
    case EditKind::table_entry:
      if (spans_cases) return 1 / strongly;
      if (evidence.broken_rules.empty()) return 1;
      return std::ranges::any_of(evidence.broken_rules, is_turn) ? somewhat : 1 / somewhat;
    default: return 1;
  }
}

// A site is "a.c:12", or "a.c:12-20" for a loop.
double for_site(int line, const std::string& site) {
  const std::size_t colon = site.rfind(':');
  if (colon == std::string::npos) return 1;
  const std::size_t dash = site.find('-', colon);
  const int first = std::atoi(&site[colon + 1]);
  if (dash == std::string::npos) return line == first ? somewhat : 1;
  return first <= line && line <= std::atoi(&site[dash + 1]) ? 1.5 : 1;
}

// Reading and printing are seldom wrong in a program whose answers can be read.
double for_input_and_output(const Edit& edit, const Failure& failure) {
  const Node* statement = edit.place->statement();
  if (statement == nullptr || !statement->is({Kind::action, Kind::declaration}) ||
      edit.kind == EditKind::reset)
    return 1;
  const bool prints = contains_any(statement->text, {"print", "cout", "write(", "#"});
  if (failure.kind == FailureKind::output_format) return prints ? strongly * strongly : 1;
  const bool reads =
      contains_any(statement->text, {"scanf", "cin", "input(", "readLine", "nextInt", "nextToken"});
  return prints ? 1 / strongly : reads ? 1 / somewhat : 1;
}

}  // namespace

void rank(std::vector<Edit>& edits, const Syntax& syntax, const Evidence& evidence) {
  const std::vector<std::string> rules = rules_of(evidence);
  for (Edit& edit : edits) {
    const std::string around = surroundings_of(*edit.place);
    const auto is_borne_on = [&](const std::string& rule) { return bears_on(rule, edit, around); };
    edit.weight *= for_involvement(evidence.involvement_of(*edit.place)) *
                   for_kind(edit.kind, evidence) *
                   (std::ranges::any_of(rules, is_borne_on) ? somewhat : 1) *
                   for_site(line_at(syntax.text, edit.splices[0].begin), evidence.failure.site) *
                   for_input_and_output(edit, evidence.failure);
  }
  std::ranges::stable_sort(edits, std::greater{}, &Edit::weight);
}

}  // namespace pincheck::repair

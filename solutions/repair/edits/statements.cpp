// A statement too many, and a simple one that is missing.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"
#include "support/text.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

// Statements, each with its weight.
using Additions = std::map<std::string, double>;

// The statement itself or, so that no empty one is left behind, the branch that has nothing else.
const Node& with_its_branch(const Node& statement) {
  const Node& body = statement.parent->kind == Kind::block ? *statement.parent : statement;
  const bool is_all_of_a_branch = body.role == Role::body && body.statements().size() == 1 &&
                                  body.parent->kind == Kind::branch &&
                                  body.parent->role != Role::otherwise &&
                                  body.parent->child(Role::otherwise) == nullptr;
  return is_all_of_a_branch ? *body.parent : statement;
}

void offer_removals(Offers& offers) {
  const Syntax& syntax = offers.syntax;
  std::set<const Node*> offered;
  // Inner statements go first, since whether they ran says more than whether their branch did.
  Nodes statements = syntax.all({Kind::action, Kind::jump, Kind::branch, Kind::loop, Kind::label});
  std::ranges::reverse(statements);
  for (const Node* node : statements) {
    if (node->role == Role::otherwise && node->kind == Kind::branch) continue;
    const Node& removed = with_its_branch(*node);
    if (!offered.insert(&removed).second) continue;
    // A branch that only skips is a shortcut, and shortcuts are often wrong.
    const bool is_shortcut = removed.kind == Kind::branch &&
                             std::ranges::count(removed.subtree(), Kind::jump, &Node::kind) > 0;
    offers.add(EditKind::extra_statement,
               is_shortcut                ? 1.1 * common
               : node->kind == Kind::loop ? unlikely
                                          : possible,
               *node, offers.layout.without(removed));
  }
  for (const Node* node : syntax.all({Kind::binary})) {
    if (syntax.operator_of(*node) != ",") continue;
    for (const Node* kept : node->children)
      offers.replace(EditKind::extra_statement, possible, *node, std::string(kept->text));
  }
}

bool is_counter(const Node& variable) {
  const Node* declaration = variable.statement();
  const Node* value = variable.child(Role::value);
  return variable.type == "int" && (declaration == nullptr || declaration->kind != Kind::loop) &&
         (value == nullptr || value->text == "0") &&
         contains_any(variable.name,
                      {"score", "cnt", "count", "point", "hit", "sum", "res", "ret", "total"});
}

// What may be missing at the end of a branch. It is most often written out in another.
Additions additions_for(const Offers& offers, const Node& body) {
  const Layout& layout = offers.layout;
  const Node* function = body.enclosing(Kind::function);
  const Node* loop = body.enclosing(Kind::loop);
  const Node* scope = loop != nullptr ? loop : function;
  Additions additions;
  if (scope == nullptr) return additions;
  const auto add = [&](const std::string& text, double weight) {
    if (!contains(body.text, text)) additions[text] = std::max(additions[text], weight);
  };
  for (const Node* node : scope->subtree()) {
    if (node->kind == Kind::jump && node->text.starts_with("return"))
      add(std::string(node->text), unlikely);
    const Node* target = target_of(*node);
    if (target == nullptr || node->parent->kind == Kind::loop) continue;
    const bool is_step =
        node->kind == Kind::unary || node->text.ends_with("+= 1") || node->text.ends_with("+=1");
    add(layout.statement(node->text), is_step ? likely : unlikely);
  }
  const std::string_view step = offers.syntax.is_python() ? "{} += 1" : "{}++";
  for (const Node* variable : offers.syntax.variables_at(body)) {
    const auto with_it = [&](std::string_view form) {
      return layout.statement(fmt::format(fmt::runtime(form), variable->name));
    };
    if (is_counter(*variable)) add(with_it(step), possible);
    // Headings are numbered in opposite pairs, or round the compass.
    if (variable->type == "int" && (is_one_of(variable->name, {"d", "k", "nd", "h", "way"}) ||
                                    contains_any(variable->name, {"dir", "Dir", "head"}))) {
      add(with_it("{} ^= 1"), unlikely);
      add(with_it("{0} = ({0} + 2) % 4"), unlikely);
    }
  }
  if (loop != nullptr) {
    add(layout.statement("break"), possible);
    add(layout.statement("continue"), possible);
  }
  if (function != nullptr) add(layout.statement("return"), remote);
  return additions;
}

void offer_additions(Offers& offers, const Node& body, double scale) {
  const Nodes statements = body.statements();
  if (statements.empty()) return;
  const Node& last = *statements.back();
  const bool has_jumped = last.kind == Kind::jump;
  for (const auto& [text, weight] : additions_for(offers, body)) {
    const bool is_jump = contains_any(text, {"break", "continue", "return"});
    if (is_jump && has_jumped) continue;
    offers.add(EditKind::missing_statement, scale * weight, last,
               has_jumped ? offers.layout.before(last, text) : offers.layout.after(last, text));
    if (!is_jump && statements.size() > 1) {
      offers.add(EditKind::missing_statement, scale * weight / 4, *statements[0],
                 offers.layout.before(*statements[0], text));
    }
  }
}

// A game that ends with a `break` goes through whatever follows the loop, such as a doubling.
void offer_early_returns(Offers& offers, const Node& jump) {
  const Node* function = jump.enclosing(Kind::function);
  if (!jump.text.starts_with("break") || function == nullptr) return;
  for (const Node* name : returned_names(*function)) {
    offers.replace(EditKind::operation, possible, jump,
                   offers.layout.statement("return " + std::string(name->text)));
  }
}

// A case that falls through to the next, or lacks what the others have.
void offer_for_cases(Offers& offers, const Node& block) {
  for (std::size_t at = 1; at < block.children.size(); ++at) {
    const Node& previous = *block.children[at - 1];
    const Node& next = *block.children[at];
    if (next.kind == Kind::label && !previous.is({Kind::label, Kind::jump}))
      offers.add(EditKind::missing_statement, common, previous,
                 offers.layout.after(previous, "break;"));
    if (previous.kind == Kind::label && next.kind != Kind::label)
      offer_additions(offers, next, possible);
  }
}

}  // namespace

void offer_statements(Offers& offers) {
  offer_removals(offers);
  for (const Node* node : offers.syntax.root().subtree()) {
    if (node->kind == Kind::jump) offer_early_returns(offers, *node);
    if (node->kind == Kind::block) offer_for_cases(offers, *node);
    const bool is_body = node->role == Role::body || node->role == Role::otherwise;
    if (!is_body || node->kind == Kind::branch) continue;
    // The branches of a long chain of turns are all alike, and one that lacked something would
    // show.
    const bool is_one_turn = node->statements().size() == 1 &&
                             node->parent->enclosing(Kind::branch) != nullptr &&
                             node->parent->statement()->enclosing(Kind::block) != nullptr &&
                             node->parent->enclosing(Kind::block)->parent->kind == Kind::branch;
    if (node->parent->kind == Kind::branch)
      offer_additions(offers, *node, is_one_turn ? possible : common);
    if (node->parent->kind == Kind::loop) offer_additions(offers, *node, unlikely);
  }
}

}  // namespace pincheck::repair

// An `else` too few or too many, and a test that should not be there.
#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

const Node& last_of_chain(const Node& branch) {
  const Node* next = branch.child(Role::otherwise);
  return next != nullptr && next->kind == Kind::branch ? last_of_chain(*next) : branch;
}

// Where the word `else` or `elif` before it begins.
std::size_t else_before(const Syntax& syntax, const Node& otherwise) {
  return otherwise.text.starts_with("elif") ? otherwise.begin
                                            : syntax.text.rfind("else", otherwise.begin - 1);
}

// Gives the place of every `if` in a row of them that has no last `else`.
void offer_missing_elses(Offers& offers, const Node& block) {
  Splices row;
  for (std::size_t at = 1; at < block.children.size(); ++at) {
    const Node& first = *block.children[at - 1];
    const Node& second = *block.children[at];
    if (first.kind != Kind::branch || last_of_chain(first).child(Role::otherwise) != nullptr) {
      row.clear();
      continue;
    }
    if (second.kind == Kind::branch) {
      row.push_back({second.begin, second.begin, offers.syntax.is_python() ? "el" : "else "});
      offers.add(EditKind::otherwise, common, second, {row.back()});
      offers.add(EditKind::otherwise, likely, first, row);
    } else if (second.is({Kind::action, Kind::jump})) {
      offers.add(EditKind::otherwise, possible, second,
                 {{second.begin, second.begin, offers.syntax.is_python() ? "else: " : "else "}});
    }
  }
}

void offer_extra_else(Offers& offers, const Node& branch, const Node& otherwise) {
  const std::size_t word = else_before(offers.syntax, otherwise);
  if (otherwise.kind == Kind::branch) {
    const std::size_t end = offers.syntax.is_python() ? word + 2 : otherwise.begin;
    offers.add(EditKind::otherwise, likely, branch, {{word, end, ""}});
    return;
  }
  const Node* body = branch.child(Role::body);
  const Nodes statements = otherwise.statements();
  if (body == nullptr || statements.empty()) return;
  const Splices removal{{body->end, otherwise.end, ""}};
  offers.add(EditKind::extra_statement, possible, otherwise, removal);
  const Node* first = &branch;
  while (first->role == Role::otherwise) first = first->parent;
  offers.add(EditKind::otherwise, possible, branch,
             removal + offers.layout.after(
                           *first, offers.layout.lifted(*statements.front(), *statements.back())));
}

void offer_dropped_test(Offers& offers, const Node& branch) {
  const Node* body = branch.child(Role::body);
  const Node* otherwise = branch.child(Role::otherwise);
  if (body == nullptr || body->statements().empty()) return;
  const Nodes statements = body->statements();
  const bool is_python = offers.syntax.is_python();
  if (branch.role != Role::otherwise) {
    offers.add(EditKind::condition, otherwise == nullptr ? possible : unlikely, branch,
               offers.layout.instead_of(
                   branch, branch.parent->kind == Kind::block
                               ? offers.layout.lifted(*statements.front(), *statements.back())
                               : offers.layout.lifted(*body)));
  } else if (otherwise == nullptr) {
    const Node* test = branch.child(Role::condition);
    if (test == nullptr) return;
    offers.add(EditKind::condition, possible, branch,
               {is_python ? Splice{branch.begin, test->end, "else"}
                          : Splice{branch.begin, body->begin, ""}});
    offers.add(EditKind::extra_statement, possible, *body,
               {{branch.parent->child(Role::body)->end, branch.end, ""}});
  }
  if (otherwise == nullptr) return;
  // The branch goes, and the rest of its chain stays.
  if (branch.role == Role::otherwise) {
    offers.add(EditKind::extra_statement, possible, *body,
               {{else_before(offers.syntax, branch), else_before(offers.syntax, *otherwise), ""}});
  } else if (otherwise->kind == Kind::branch) {
    offers.add(EditKind::extra_statement, possible, *body,
               {{branch.begin, otherwise->begin + (is_python ? 2 : 0), ""}});
  } else if (const Nodes rest = otherwise->statements(); !rest.empty()) {
    offers.add(EditKind::extra_statement, possible, *body,
               offers.layout.instead_of(branch, offers.layout.lifted(*rest.front(), *rest.back())));
  }
}

}  // namespace

void offer_branches(Offers& offers) {
  for (const Node* block : offers.syntax.all({Kind::block})) offer_missing_elses(offers, *block);
  for (const Node* branch : offers.syntax.all({Kind::branch})) {
    if (const Node* otherwise = branch->child(Role::otherwise))
      offer_extra_else(offers, *branch, *otherwise);
    offer_dropped_test(offers, *branch);
    // One step back from a wall may not be enough.
    if (branch->role != Role::otherwise && branch->child(Role::otherwise) == nullptr)
      offers.replace(EditKind::condition, remote, *branch, branch->text.substr(0, 2), "while");
  }
  for (const Node* choice : offers.syntax.all({Kind::conditional})) {
    for (const Node* value : choice->children) {
      if (value->role == Role::value)
        offers.replace(EditKind::condition, unlikely, *choice, as_operand(*value));
    }
  }
}

}  // namespace pincheck::repair

// Another variable, constant or member in the place of a name or a number.
#include <algorithm>
#include <set>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"
#include "support/text.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

std::string plain_type(const Node& variable) { return replaced(variable.type, "const ", ""); }

// As x is to nx and sx, and dir to next_dir.
bool are_relatives(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  return other.starts_with(one) || other.ends_with(one) ||
         (one.size() > 1 && one.size() == other.size() && one.substr(1) == other.substr(1));
}

int uses_of(std::string_view name, const Node& within) {
  return std::ranges::count_if(within.subtree(), [&](const Node* node) {
    return node->is({Kind::name, Kind::variable}) && node->text == name;
  });
}

// A line that was copied for the other axis and not quite changed has one twin twice.
double chance_of_a_twin(const Node& use, std::string_view twin) {
  const Node* whole = &use;
  while (whole->parent->parent != nullptr && !whole->parent->is_statement()) whole = whole->parent;
  const Node* function = use.enclosing(Kind::function);
  const Node& scope = function != nullptr ? *function : *whole;
  const bool is_lopsided = uses_of(use.text, *whole) > uses_of(twin, *whole) &&
                           uses_of(use.text, scope) > uses_of(twin, scope);
  return is_lopsided ? likely : unlikely;
}

double chance_of(const Node& use, const Node& declared, const Node& other) {
  if (plain_type(declared) != plain_type(other)) return 0;
  if (declared.type == "enumerator") return declared.parent == other.parent ? likely : remote;
  if (are_twins(declared.name, other.name)) return chance_of_a_twin(use, other.name);
  if (is_constant_name(declared.name) && is_constant_name(other.name))
    return declared.type == "container" ? remote : possible;
  return are_relatives(declared.name, other.name) ? unlikely : remote / 4;
}

void offer_variables(Offers& offers, const Node& use) {
  const Nodes visible = offers.syntax.variables_at(use);
  const auto declared = std::ranges::find(visible, use.text, &Node::name);
  if (declared == visible.end()) return;
  for (const Node* other : visible) {
    if (const double chance = chance_of(use, **declared, *other); chance > 0)
      offers.replace(EditKind::variable, chance, use, other->name);
  }
}

// As in `return 0` for `return score`, or `row = 0` for `row = start_row`.
void offer_locals(Offers& offers, const Node& number) {
  const Node* function = number.enclosing(Kind::function);
  if (function == nullptr || !number.parent->is({Kind::jump, Kind::assignment})) return;
  const Nodes results = number.parent->kind == Kind::jump ? returned_names(*function) : Nodes{};
  for (const Node* local : offers.syntax.variables_at(number)) {
    if (!function->holds(*local) || local->type == "container") continue;
    const bool is_result = std::ranges::count(results, local->name, &Node::text) > 0;
    offers.replace(EditKind::variable, is_result ? likely : remote / 4, number, local->name);
  }
}

std::string_view member_name(const Node& member) {
  return member.text.substr(member.text.find_last_of(".>") + 1);
}

void offer_members(Offers& offers) {
  const Nodes members = offers.syntax.all({Kind::member});
  std::set<std::string_view> names;
  for (const Node* member : members) names.insert(member_name(*member));
  for (const Node* member : members) {
    const std::string_view name = member_name(*member);
    for (const std::string_view other : names) {
      if (are_twins(name, other) || (is_constant_name(name) && is_constant_name(other)))
        offers.replace(EditKind::variable, possible, *member, name, std::string(other));
    }
  }
}

// In `r = to_r[r][c]; c = to_c[r][c]` the second reads what the first has overwritten.
void offer_old_value(Offers& offers, const Node& first, const Node& second) {
  const Node* target = target_of(first);
  const Node* statement = first.statement();
  if (target == nullptr || second.children.size() < 2) return;
  const Node* root = root_name(*target);
  if (root == nullptr) return;
  const std::string old =
      "old_" + std::string(target->kind == Kind::member ? member_name(*target) : root->text);
  Splices uses;
  for (const Node* node : second.children.back()->subtree()) {
    if (node->text == target->text) uses.push_back({node->begin, node->end, old});
  }
  if (uses.empty() || statement == nullptr || statement->kind != Kind::action) return;
  const std::string saving =
      (offers.syntax.is_python() ? "" : "int ") + old + " = " + std::string(target->text);
  offers.add(EditKind::variable, likely, first,
             uses + offers.layout.before(*statement, offers.layout.statement(saving)));
}

}  // namespace

void offer_names(Offers& offers) {
  const Syntax& syntax = offers.syntax;
  for (const Node* use : syntax.all({Kind::name})) offer_variables(offers, *use);
  if (syntax.is_python()) {
    for (const Node* target : syntax.all({Kind::variable})) {
      if (target->enclosing(Kind::assignment) != nullptr) offer_variables(offers, *target);
    }
  }
  for (const Node* number : syntax.all({Kind::number})) offer_locals(offers, *number);
  offer_members(offers);
  const Nodes assignments = syntax.all({Kind::assignment});
  for (std::size_t at = 1; at < assignments.size(); ++at) {
    if (assignments[at - 1]->enclosing(Kind::block) == assignments[at]->enclosing(Kind::block))
      offer_old_value(offers, *assignments[at - 1], *assignments[at]);
  }
}

}  // namespace pincheck::repair

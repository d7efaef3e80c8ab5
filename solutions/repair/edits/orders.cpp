// Statements, branches, operands, arguments and indices that stand in the wrong order or place.
#include <algorithm>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

// A statement that is further than this from its place was not merely misplaced.
constexpr std::size_t farthest_move = 4;

bool is_movable(const Node& statement) {
  return statement.is({Kind::action, Kind::branch, Kind::jump, Kind::declaration, Kind::loop});
}

// Tests in the wrong order are the commonest fault of all.
double chance_of_disorder(const Node& first, const Node& second) {
  if (first.kind == Kind::branch && second.kind == Kind::branch) return common;
  if (first.kind == Kind::declaration) return second.kind == Kind::branch ? possible : remote;
  if (first.kind == Kind::branch || second.kind == Kind::branch) return likely;
  return first.kind == Kind::loop || second.kind == Kind::loop ? unlikely : possible;
}

void offer_moves_within(Offers& offers, const Nodes& statements) {
  const Layout& layout = offers.layout;
  for (std::size_t at = 0; at < statements.size(); ++at) {
    const Node& first = *statements[at];
    for (std::size_t far = 1; far <= farthest_move && at + far < statements.size(); ++far) {
      const Node& second = *statements[at + far];
      if (!is_movable(first) || !is_movable(second)) break;
      const double weight = chance_of_disorder(first, second) / far;
      if (far == 1) {
        offers.swap(EditKind::order, weight, first, second);
        continue;
      }
      offers.add(EditKind::order, weight, first,
                 layout.without(first) + layout.after(second, layout.lifted(first)));
      offers.add(EditKind::order, weight, first,
                 layout.without(second) + layout.before(first, layout.lifted(second)));
    }
  }
}

// The blocks of a loop, or of all the branches of a chain.
Nodes bodies_of(const Node& statement) {
  Nodes bodies;
  for (const Node* part : statement.children) {
    if (part->role == Role::otherwise && part->kind == Kind::branch) {
      std::ranges::copy(bodies_of(*part), std::back_inserter(bodies));
    } else if ((part->role == Role::body || part->role == Role::otherwise) &&
               !part->statements().empty()) {
      bodies.push_back(part);
    }
  }
  return bodies;
}

// A statement on the wrong side of a brace, or indented one step too far or too little.
void offer_moves_across(Offers& offers, const Nodes& statements, std::size_t at) {
  const Layout& layout = offers.layout;
  const Node& compound = *statements[at];
  for (const Node* body : bodies_of(compound)) {
    const Nodes inner = body->statements();
    const Node& first = *inner.front();
    const Node& last = *inner.back();
    if (inner.size() > 1 && is_movable(last) && body->end == compound.end)
      offers.add(EditKind::order, possible, compound,
                 layout.without(last) + layout.after(compound, layout.lifted(last)));
    for (const Node* each : inner) {
      if (inner.size() == 1 || !each->is({Kind::action, Kind::declaration})) continue;
      const double weight = each == &first || each == &last ? unlikely : remote;
      offers.add(EditKind::order, weight, compound,
                 layout.without(*each) + layout.before(compound, layout.lifted(*each)));
      offers.add(EditKind::order, weight, compound,
                 layout.without(*each) + layout.after(compound, layout.lifted(*each)));
    }
    if (at > 0 && statements[at - 1]->is({Kind::action, Kind::declaration})) {
      const Node& earlier = *statements[at - 1];
      offers.add(EditKind::order, unlikely, earlier,
                 layout.without(earlier) + layout.before(first, layout.lifted(earlier)));
    }
    if (at + 1 < statements.size() &&
        statements[at + 1]->is({Kind::action, Kind::branch, Kind::jump})) {
      const Node& later = *statements[at + 1];
      offers.add(EditKind::order, possible, compound,
                 layout.without(later) + layout.after(last, layout.lifted(later)));
    }
  }
}

void offer_swapped_branches(Offers& offers, const Node& branch) {
  const Node* test = branch.child(Role::condition);
  const Node* body = branch.child(Role::body);
  if (test == nullptr || body == nullptr) return;
  const auto exchange = [](const Node& one, const Node& other) {
    return Splices{{one.begin, one.end, std::string(other.text)},
                   {other.begin, other.end, std::string(one.text)}};
  };
  double weight = likely;
  for (const Node* next = branch.child(Role::otherwise); next != nullptr;
       next = next->child(Role::otherwise), weight /= 2) {
    const Node* next_test = next->child(Role::condition);
    const Node* next_body = next->child(Role::body);
    if (next->kind != Kind::branch || next_test == nullptr || next_body == nullptr) {
      offers.add(EditKind::order, unlikely, branch, exchange(*body, *next));
      break;
    }
    offers.add(EditKind::order, weight, branch,
               exchange(*test, *next_test) + exchange(*body, *next_body));
    offers.add(EditKind::order, unlikely, branch, exchange(*test, *next_test));
  }
}

void offer_swapped_neighbours(Offers& offers, double weight, const Nodes& nodes,
                              std::size_t first) {
  for (std::size_t at = first + 1; at < nodes.size(); ++at)
    offers.swap(EditKind::order, weight, *nodes[at - 1], *nodes[at]);
}

void offer_swapped_parts(Offers& offers, const Node& node) {
  const Syntax& syntax = offers.syntax;
  const Nodes& parts = node.children;
  if (parts.size() < 2) return;
  const std::string_view sign = syntax.operator_of(node);
  if (is_logical(sign) && !continues_a_chain(syntax, node)) {
    // The order matters only where one operand guards the read of another.
    const bool reads = node.text.find('[') != std::string_view::npos;
    const Nodes operands = operands_of(syntax, node);
    offer_swapped_neighbours(offers, reads ? likely : remote, operands, 0);
    if (reads) offers.swap(EditKind::order, likely, *operands.front(), *operands.back());
  }
  if (sign == "-") offer_swapped_neighbours(offers, unlikely, parts, 0);
  if (node.kind == Kind::call) offer_swapped_neighbours(offers, possible, parts, 1);
  if (node.kind == Kind::list && row_of(*parts[0]) == nullptr)
    offer_swapped_neighbours(offers, possible, parts, 0);
  if (node.kind == Kind::index && parts[0]->kind == Kind::index && parts[0]->children.size() == 2)
    offers.swap(EditKind::order, possible, *parts[0]->children[1], *parts[1]);
  if (node.kind == Kind::conditional && parts.size() == 3)
    offers.swap(EditKind::order, possible, *parts[syntax.is_python() ? 0 : 1], *parts[2]);
}

}  // namespace

void offer_orders(Offers& offers) {
  for (const Node* node : offers.syntax.root().subtree()) {
    offer_swapped_parts(offers, *node);
    if (node->kind == Kind::branch) offer_swapped_branches(offers, *node);
    if (node->kind != Kind::block) continue;
    offer_moves_within(offers, node->children);
    for (std::size_t at = 0; at < node->children.size(); ++at) {
      if (node->children[at]->is({Kind::branch, Kind::loop}))
        offer_moves_across(offers, node->children, at);
    }
  }
}

}  // namespace pincheck::repair

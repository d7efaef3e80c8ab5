#include "solutions/repair/probes.hpp"

#include "solutions/repair/edits/layout.hpp"

namespace pincheck::repair {
namespace {

bool takes_a_probe(const Node& node) {
  const bool is_body = node.role == Role::body || node.role == Role::otherwise;
  if (!node.is_statement() || node.is({Kind::block, Kind::label}) ||
      (!is_body && node.parent->kind != Kind::block))
    return false;
  // Each of these must come first where it stands.
  return !node.text.starts_with("elif") && !node.text.starts_with("super(") &&
         !node.text.starts_with("this(") && !node.text.starts_with("from __future__");
}

}  // namespace

Probes::Probes(const Syntax& syntax, const Copier& copier) {
  const Layout layout(syntax);
  Splices splices;
  for (const Node* node : syntax.root().subtree()) {
    if (!takes_a_probe(*node)) continue;
    const int number = static_cast<int>(numbers_.size());
    numbers_[node] = number;
    // Nobody reads this copy, so its braces need not be pretty.
    splices =
        std::move(splices) + (node->parent->kind == Kind::block
                                  ? layout.before(*node, copier.probe(number))
                                  : Splices{{node->begin, node->begin, '{' + copier.probe(number)},
                                            {node->end, node->end, "}"}});
  }
  text_ = spliced(syntax.text, splices);
}

std::optional<int> Probes::probe_of(const Node& node) const {
  if (const auto found = numbers_.find(&node); found != numbers_.end()) return found->second;
  return node.parent != nullptr ? probe_of(*node.parent) : std::nullopt;
}

}  // namespace pincheck::repair

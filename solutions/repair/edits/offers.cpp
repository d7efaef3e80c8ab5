#include "solutions/repair/edits/offers.hpp"

#include <algorithm>
#include <unordered_set>

namespace pincheck::repair {

void Offers::add(EditKind kind, double weight, const Node& place, Splices splices) {
  if (!splices.empty()) edits.push_back({kind, weight, &place, std::move(splices)});
}

void Offers::replace(EditKind kind, double weight, const Node& place, std::string_view part,
                     std::string text) {
  const std::size_t begin = syntax.offset_of(part);
  add(kind, weight, place, {{begin, begin + part.size(), std::move(text)}});
}

void Offers::replace(EditKind kind, double weight, const Node& node, std::string text) {
  replace(kind, weight, node, node.text, std::move(text));
}

void Offers::swap(EditKind kind, double weight, const Node& one, const Node& other) {
  add(kind, weight, one,
      {{one.begin, one.end, std::string(other.text)},
       {other.begin, other.end, std::string(one.text)}});
}

std::vector<Edit> edits_of(const Syntax& syntax) {
  Offers offers(syntax);
  for (const auto offer :
       {offer_operators, offer_numbers, offer_bounds, offer_names, offer_conditions, offer_branches,
        offer_orders, offer_statements, offer_resets})
    offer(offers);
  std::ranges::stable_sort(offers.edits, std::greater{}, &Edit::weight);

  const std::hash<std::string> hash;
  std::unordered_set<std::size_t> seen{hash(syntax.text)};
  std::vector<Edit> distinct;
  for (Edit& edit : offers.edits) {
    if (seen.insert(hash(spliced(syntax.text, edit.splices))).second)
      distinct.push_back(std::move(edit));
  }
  return distinct;
}

}  // namespace pincheck::repair

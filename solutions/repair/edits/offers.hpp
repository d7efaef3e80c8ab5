// The edits that are worth trying on a source. Each file of this folder offers one sort, for all
// languages. An edit that does not compile is simply dropped later.
#pragma once

#include <optional>

#include "solutions/repair/edit.hpp"
#include "solutions/repair/edits/layout.hpp"

namespace pincheck::repair {

// How often an edit of some shape turns out to be the repair, before anything is known of the
// fault.
namespace prior {
inline constexpr double common = 1;
inline constexpr double likely = 0.5;
inline constexpr double possible = 0.2;
inline constexpr double unlikely = 0.06;
inline constexpr double remote = 0.015;
}  // namespace prior

struct Offers {
  explicit Offers(const Syntax& source) : syntax(source), layout(source) {}

  void add(EditKind kind, double weight, const Node& place, Splices splices);
  // `part` is a view of the source's text.
  void replace(EditKind kind, double weight, const Node& place, std::string_view part,
               std::string text);
  void replace(EditKind kind, double weight, const Node& node, std::string text);
  void swap(EditKind kind, double weight, const Node& one, const Node& other);

  const Syntax& syntax;
  const Layout layout;
  std::vector<Edit> edits;
};

void offer_operators(Offers& offers);
void offer_numbers(Offers& offers);
void offer_bounds(Offers& offers);
void offer_names(Offers& offers);
void offer_conditions(Offers& offers);
void offer_branches(Offers& offers);
void offer_orders(Offers& offers);
void offer_statements(Offers& offers);
void offer_resets(Offers& offers);

// All of them. Of those that give the same text, only the likeliest.
std::vector<Edit> edits_of(const Syntax& syntax);

}  // namespace pincheck::repair

// A board on which no game scores. A game of no points cannot be isolated like any other: it
// decides the answer only if every other start hits nothing either. So a pocket of empty cells is
// grown for as long as the judge's black holes and wormholes can seal it.
#include <algorithm>

#include "harness/generators/canvas.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/geometry.hpp"

namespace pincheck::shapes {
namespace {

using Pocket = std::vector<Position>;

// A cell beside the pocket, and by heading whether a ball can come out to it that way.
struct Rim {
  Position cell;
  std::array<bool, all_headings.size()> is_entered{};
};

std::vector<Rim> rim_of(const Pocket& pocket) {
  std::vector<Rim> rim;
  for (const Position inside : pocket) {
    for (const Heading heading : all_headings) {
      const Position cell = reference::ahead(inside, heading);
      if (std::ranges::count(pocket, cell) > 0) continue;
      auto known = std::ranges::find(rim, cell, &Rim::cell);
      if (known == rim.end()) known = rim.insert(known, {cell});
      known->is_entered[index_of(heading)] = true;
    }
  }
  return rim;
}

// As twins, these two send every ball back into the pocket.
bool face_each_other(const Rim& one, const Rim& other) {
  return std::ranges::all_of(all_headings, [&](Heading heading) {
    return one.is_entered[index_of(heading)] ==
           other.is_entered[index_of(reference::opposite(heading))];
  });
}

// Nothing if the pieces run out.
std::optional<Canvas> sealed(const Pocket& pocket, int size, int most_pairs, Random& random) {
  Canvas canvas(random, size);
  for (const Position cell : pocket) canvas.put(cell, Tile::empty);
  std::vector<Rim> rim = rim_of(pocket);
  random.shuffle(rim);
  for (auto one = rim.begin(); one != rim.end(); ++one) {
    for (auto other = one + 1; other != rim.end() && most_pairs > 0; ++other) {
      if (face_each_other(*one, *other) && canvas.put_wormholes(one->cell, other->cell))
        --most_pairs;
    }
  }
  for (const Rim& each : rim) {
    const bool is_a_wormhole = canvas.grid().contains(each.cell) && !canvas.is_open(each.cell);
    if (!is_a_wormhole && !canvas.put(each.cell, Tile::black_hole)) return std::nullopt;
  }
  return canvas;
}

}  // namespace

Board scoreless(Random& random, int size) {
  // A pocket cannot touch the wall.
  if (size < 3) return hemmed(random, size);
  const auto anywhere = [&] {
    return Position{random.between(1, size - 2), random.between(1, size - 2)};
  };
  const int most_pairs = random.percent(60) ? wormhole_numbers : random.below(wormhole_numbers);
  Pocket pocket{anywhere()};
  std::optional<Canvas> canvas = sealed(pocket, size, most_pairs, random);
  for (int tries = random.pick({2, 10, 40, 150}); tries > 0; --tries) {
    const Position near = random.pick(std::span(pocket));
    const Position cell = random.percent(3) ? anywhere()
                                            : Position{near.row + random.between(-1, 1),
                                                       near.column + random.between(-1, 1)};
    if (std::ranges::count(pocket, cell) > 0) continue;
    pocket.push_back(cell);
    if (std::optional<Canvas> larger = sealed(pocket, size, most_pairs, random)) {
      canvas.emplace(*std::move(larger));
    } else {
      pocket.pop_back();
    }
  }
  return canvas.value().finish(std::span(all_blocks).last(random.pick({1, 5, 5})), 1000);
}

}  // namespace pincheck::shapes

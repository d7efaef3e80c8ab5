// A game that keeps coming back to the same wormholes. Chance almost never ties such a knot, and no
// simple recipe does, so this one is pulled tight: a cell on the path is changed, and the change
// stays unless the game has fewer passages for it.
#include <algorithm>

#include "harness/generators/canvas.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/reference.hpp"

namespace pincheck::shapes {
namespace {

constexpr int knot_size = 4;
constexpr int pulls = 200;

auto passages_in(const reference::Trace& trace) {
  return std::ranges::count(trace, reference::Event::teleported, &reference::Step::event);
}

}  // namespace

Board knot(Random& random, int size) {
  if (size <= knot_size) return wormholes(random, size);
  // The pair lies inside, and in different lines, so that all eight of its sides can be used.
  Canvas canvas(random, knot_size);
  canvas.put_wormholes({1, 1}, {2, 2});
  const Start start{{0, 1}, Heading::down};
  canvas.put(start.position, Tile::empty);
  Grid grid = canvas.finish(std::span(all_blocks).first(4), 1000).grid();

  reference::Trace trace = reference::trace(Board(grid), start);
  for (int pull = 0; pull < pulls && passages_in(trace) < 8; ++pull) {
    // Mostly where the game turns back, which is where it can be made longer.
    const Position cell =
        (random.percent(50) ? trace[(trace.size() - 1) / 2] : random.pick(trace)).entered;
    if (!grid.contains(cell) || cell == start.position || is_wormhole(grid[cell])) continue;
    const Tile before = std::exchange(grid[cell], tile_numbered(random.between(1, 4)));
    if (grid[cell] == before) continue;
    reference::Trace pulled = reference::trace(Board(grid), start);
    if (passages_in(pulled) < passages_in(trace)) {
      grid[cell] = before;
    } else {
      trace = std::move(pulled);
    }
  }
  const Game game = turned({Board(std::move(grid)), start}, random.pick(all_symmetries));
  return placed(game, size, Spacing::kept, random).value_or(game).board;
}

}  // namespace pincheck::shapes

#include "harness/generators/games/game_edits.hpp"

#include <algorithm>

#include "harness/generators/games/isolation.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/geometry.hpp"

namespace pincheck {
namespace {

using reference::ahead;
using reference::opposite;

using Edit = std::optional<Game> (*)(const Game&, const Walk&, Random&);

std::optional<Game> game_on(Grid grid, Start start) {
  if (grid[start.position] != Tile::empty) return std::nullopt;
  return Game{without_lone_wormholes(std::move(grid)), start};
}

std::optional<Tile> unused_wormhole(const Grid& grid, Random& random) {
  const int first = random.below(wormhole_numbers);
  for (int index = 0; index < wormhole_numbers; ++index) {
    const Tile tile = wormhole((first + index) % wormhole_numbers);
    if (std::ranges::find(grid.tiles(), tile) == grid.tiles().end()) return tile;
  }
  return std::nullopt;
}

// To an empty cell, if one follows the place that is drawn.
const Visit& straight_visit(const Walk& walk, Random& random) {
  const auto from = walk.visits.begin() + random.below(walk.visits.size());
  const auto found = std::find_if(from, walk.visits.end(),
                                  [](const Visit& visit) { return visit.tile == Tile::empty; });
  return found != walk.visits.end() ? *found : *from;
}

std::optional<Game> cut_anywhere(const Game& game, const Walk& walk, Random& random) {
  const std::size_t visits = walk.visits.size();
  const std::size_t dropped = random.below(random.percent(50) ? visits : std::min(visits, 8UL));
  const Finish finish = random.pick(all_finishes);
  return cut_at(game, walk, visits - 1 - dropped, finish, random);
}

// Takes back the last few visits, and builds on from there.
std::optional<Game> roll_on(const Game& game, const Walk& walk, Random& random) {
  const std::size_t visits = walk.visits.size();
  std::size_t kept = visits - 1 - random.below(std::min(visits, random.pick({1UL, 4UL, 16UL})));
  if (walk.visits[kept].is_exit) --kept;
  Canvas canvas = canvas_with(game, walk, kept, random);
  return Game{shapes::path_continued(canvas, game.start, random), game.start};
}

// From where it finishes, the way it came.
std::optional<Game> reverse(const Game& game, const Walk& walk, Random&) {
  const Visit& end = walk.visits.back();
  if (!game.board.contains(end.cell)) return std::nullopt;
  Grid grid = game.board.grid();
  grid[end.cell] = Tile::empty;
  return game_on(std::move(grid), {end.cell, opposite(end.arrival)});
}

std::optional<Game> start_elsewhere(const Game& game, const Walk& walk, Random& random) {
  return started_at(game, random.percent(50) ? straight_visit(walk, random)
                                             : random.pick(std::span(walk.visits)));
}

// Where the ball passes the two cells in opposite headings, the pair only reverses what lies
// between them; on two crossings it may be passed from all four sides.
std::optional<Game> splice_wormholes(const Game& game, const Walk& walk, Random& random) {
  const Visit& one = straight_visit(walk, random);
  const Visit* other = &straight_visit(walk, random);
  for (int tries = 0; tries < 3 && other->arrival == one.arrival; ++tries)
    other = &straight_visit(walk, random);
  if (one.tile != Tile::empty || other->tile != Tile::empty) return std::nullopt;
  Grid grid = path_on(Tile::empty, game, walk.visits);
  const Tile any = wormhole(random.below(wormhole_numbers));
  const Tile tile = unused_wormhole(grid, random).value_or(any);
  std::ranges::replace(grid.tiles(), tile, Tile::empty);
  grid[one.cell] = grid[other->cell] = tile;
  return game_on(std::move(grid), game.start);
}

// The sides through which the ball enters or leaves a cell, as bits by Heading.
constexpr unsigned side(Heading heading) { return 1U << index_of(heading); }

unsigned sides_in_use(const Walk& walk, Position cell) {
  unsigned sides = 0;
  for (const Visit& visit : walk.visits) {
    if (visit.cell == cell)
      sides |= side(opposite(visit.arrival)) | side(heading_on_leaving(visit.tile, visit.arrival));
  }
  return sides;
}

Tile tile_with_open_sides(unsigned sides) {
  const bool is_up = (sides & side(Heading::up)) != 0;
  if (is_up == ((sides & side(Heading::down)) != 0)) return Tile::empty;
  return tile_that_turns(is_up ? Heading::down : Heading::up,
                         (sides & side(Heading::left)) != 0 ? Heading::left : Heading::right);
}

// Goes round a rectangle that has a corner on the path, and lays track where there was none and
// takes it up where there was some. The track stays whole, so the game keeps its finish, with a
// detour, a short cut or a new crossing.
std::optional<Game> reroute(const Game& game, const Walk& walk, Random& random) {
  const auto length = [&] {
    return random.percent(70) ? 1 : random.between(1, game.board.size() / 2);
  };
  const Heading vertical = random.pick({Heading::up, Heading::down});
  const Heading horizontal = random.pick({Heading::left, Heading::right});
  const std::array headings{vertical, horizontal, opposite(vertical), opposite(horizontal)};
  const std::array lengths{length(), length()};
  Grid grid = path_on(Tile::empty, game, walk.visits);
  Position cell = random.pick(walk.visits).cell;
  Heading arrival = headings.back();
  for (std::size_t leg = 0; leg < headings.size(); ++leg) {
    for (int step = 0; step < lengths[leg % 2]; ++step, cell = ahead(cell, arrival)) {
      if (!grid.contains(cell)) return std::nullopt;
      const unsigned toggled = side(opposite(arrival)) | side(headings[leg]);
      if (is_triangle(grid[cell]) || (grid[cell] == Tile::empty && step == 0))
        grid[cell] = tile_with_open_sides(sides_in_use(walk, cell) ^ toggled);
      arrival = headings[leg];
    }
  }
  return game_on(std::move(grid), game.start);
}

std::optional<Game> renumber_wormholes(const Game& game, const Walk&, Random& random) {
  const Position numbers = any_position(random, wormhole_numbers);
  return game_on(
      with_tiles_swapped(game.board.grid(), wormhole(numbers.row), wormhole(numbers.column)),
      game.start);
}

std::optional<Game> turn_or_mirror(const Game& game, const Walk&, Random& random) {
  return turned(game, random.pick(all_symmetries));
}

}  // namespace

std::optional<Game> cut_at(const Game& game, const Walk& walk, std::size_t visit, Finish finish,
                           Random& random) {
  const auto allows_it = [&](const Visit& last) {
    return !last.is_exit && game.board.contains(last.cell) && last.cell != game.start.position &&
           (finish != Finish::loop || last.arrival == game.start.heading);
  };
  const auto last = std::find_if(walk.visits.begin() + visit, walk.visits.end(), allows_it);
  if (last == walk.visits.end() || finish == Finish::crossing) return std::nullopt;
  Grid grid = path_on(Tile::empty, game, {walk.visits.begin(), last});
  if (finish == Finish::loop) {
    const Position behind = ahead(game.start.position, opposite(game.start.heading));
    const std::optional<Tile> tile = unused_wormhole(grid, random);
    if (!tile || !grid.contains(behind)) return std::nullopt;
    grid[last->cell] = grid[behind] = *tile;
  } else if (finish != Finish::wall) {
    grid[last->cell] = piece_that_finishes(finish, last->arrival, random);
  }
  return game_on(std::move(grid), game.start);
}

Canvas canvas_with(const Game& game, const Walk& walk, std::size_t visits, Random& random) {
  Canvas canvas(random, game.board.size());
  canvas.put(game.start.position, Tile::empty);
  for (std::size_t index = 0; index < visits; ++index) {
    const Visit& visit = walk.visits[index];
    if (visit.is_exit) canvas.put_wormholes(walk.visits[index - 1].cell, visit.cell, visit.tile);
    if (!is_wormhole(visit.tile)) canvas.put(visit.cell, visit.tile);
  }
  return canvas;
}

std::optional<Game> started_at(const Game& game, const Visit& visit) {
  if (!game.board.contains(visit.cell)) return std::nullopt;
  Grid grid = game.board.grid();
  grid[visit.cell] = Tile::empty;
  return game_on(std::move(grid), {visit.cell, heading_on_leaving(visit.tile, visit.arrival)});
}

Game edited(const Game& game, Random& random) {
  const Edit edit = random.pick<Edit>({roll_on, roll_on, roll_on, roll_on, reroute, reroute,
                                       reroute, reroute, splice_wormholes, splice_wormholes,
                                       splice_wormholes, cut_anywhere, cut_anywhere, reverse,
                                       start_elsewhere, renumber_wormholes, turn_or_mirror});
  return edit(game, walk_of(game), random).value_or(game);
}

}  // namespace pincheck

#include "harness/generators/games/isolation.hpp"

#include <algorithm>
#include <numeric>

#include "reference/geometry.hpp"

namespace pincheck {
namespace {

// The headings with which the game's track goes on from its start cell, beyond the game.
std::vector<Heading> open_ends(const Game& game, const Walk& walk) {
  if (walk.finish == Finish::loop) return {};
  std::vector<Heading> ends{reference::opposite(game.start.heading)};
  if (walk.finish == Finish::crossing) ends.push_back(walk.visits.back().arrival);
  return ends;
}

// Nothing if an open end runs into the wall or into the game's own pieces.
std::optional<Game> walled_in(const Game& game, const Walk& walk) {
  Game walled{Board(path_on(Tile::square, game, walk.visits)), game.start};
  for (const Heading heading : open_ends(game, walk)) {
    walled.start.heading = heading;
    const Walk beyond = walk_of(walled);
    if (beyond.turns > 0) return std::nullopt;
    if (turns_back(walk.finish) || beyond.finish == Finish::black_hole) continue;
    if (beyond.finish != Finish::square) return std::nullopt;
    Grid closed = walled.board.grid();
    closed[beyond.visits.back().cell] = Tile::black_hole;
    walled.board = Board(std::move(closed));
  }
  walled.start = game.start;
  return walled;
}

// With a fresh line across each open end, next to the start.
Game with_room(const Game& game, const Walk& walk) {
  const Position start = game.start.position;
  Position crossing{game.board.size(), game.board.size()};
  for (const Heading heading : open_ends(game, walk)) {
    const Position next = reference::ahead(start, heading);
    if (next.row != start.row) crossing.row = std::max(next.row, start.row);
    if (next.column != start.column) crossing.column = std::max(next.column, start.column);
  }
  return {Board(with_cross_inserted(path_on(Tile::empty, game, walk.visits), crossing)),
          {{start.row + (start.row >= crossing.row ? 1 : 0),
            start.column + (start.column >= crossing.column ? 1 : 0)},
           game.start.heading}};
}

// The start, and the cells of the pieces that an isolated game needs.
std::vector<Position> needed_cells(const Game& game) {
  std::vector<Position> cells{game.start.position};
  for (const Visit& visit : walk_of(game).visits) {
    if (visit.tile != Tile::empty && game.board.contains(visit.cell)) cells.push_back(visit.cell);
  }
  const std::span<const Tile> tiles = game.board.tiles();
  for (auto hole = tiles.begin();
       (hole = std::find(hole, tiles.end(), Tile::black_hole)) != tiles.end(); ++hole)
    cells.push_back(game.board.grid().position_of(static_cast<int>(hole - tiles.begin())));
  return cells;
}

// With those, each square that keeps an open end of an isolated game from running into its pieces.
std::vector<Position> cells_to_place(const Game& alone) {
  std::vector<Position> cells = needed_cells(alone);
  Game walled = alone;
  Game open = bare(alone);
  for (const Heading heading : open_ends(alone, walk_of(alone))) {
    walled.start.heading = open.start.heading = heading;
    const Position guard = walk_of(walled).visits.back().cell;
    if (walk_of(open).turns > 0 && alone.board.contains(guard)) cells.push_back(guard);
  }
  return cells;
}

// In order, each once.
std::vector<int> lines_of(const std::vector<Position>& cells, int Position::*axis, int size) {
  std::vector<char> is_used(size);
  for (const Position cell : cells) is_used[cell.*axis] = 1;
  std::vector<int> lines;
  for (int line = 0; line < size; ++line) {
    if (is_used[line] != 0) lines.push_back(line);
  }
  return lines;
}

// By old line: the new one. Empty if the lines do not fit.
std::vector<int> laid_out(const std::vector<int>& lines, int size, Spacing spacing,
                          Random& random) {
  const int count = static_cast<int>(lines.size());
  std::vector<int> distances(count, 1);
  if (spacing != Spacing::squeezed && lines.back() - lines.front() < size)
    std::adjacent_difference(lines.begin(), lines.end(), distances.begin());
  distances[0] = 0;
  int spare = size - 1 - std::reduce(distances.begin(), distances.end());
  if (spare < 0) return {};
  for (int gaps = spacing == Spacing::spread && count > 1 ? random.between(1, 3) : 0; gaps > 0;
       --gaps) {
    const int width = random.percent(30) ? spare : random.between(0, spare);
    distances[random.between(1, count - 1)] += width;
    spare -= width;
  }
  // Against a wall as often as not, since that is where solutions go wrong.
  int line = random.percent(50) ? random.pick({0, spare, spare}) : random.between(0, spare);
  std::vector<int> moved(lines.back() + 1);
  for (int index = 0; index < count; ++index) moved[lines[index]] = line += distances[index];
  return moved;
}

}  // namespace

Grid path_on(Tile filler, const Game& game, std::span<const Visit> visits) {
  Grid grid(game.board.size(), filler);
  grid[game.start.position] = Tile::empty;
  for (const Visit& visit : visits) {
    if (grid.contains(visit.cell)) grid[visit.cell] = visit.tile;
  }
  return grid;
}

Game isolated(const Game& game) {
  const Walk walk = walk_of(game);
  if (std::optional<Game> walled = walled_in(game, walk)) return *std::move(walled);
  const Game roomy = with_room(game, walk);
  return walled_in(roomy, walk_of(roomy)).value();
}

Game bare(const Game& game) {
  Grid grid(game.board.size());
  for (const Position cell : needed_cells(game)) grid[cell] = game.board[cell];
  return {Board(std::move(grid)), game.start};
}

std::optional<Game> placed(const Game& game, int size, Spacing spacing, Random& random) {
  const Game alone = isolated(game);
  const std::vector<Position> cells = cells_to_place(alone);
  const auto along = [&](int Position::*axis) {
    return laid_out(lines_of(cells, axis, alone.board.size()), size, spacing, random);
  };
  const std::vector<int> rows = along(&Position::row);
  const std::vector<int> columns = along(&Position::column);
  if (rows.empty() || columns.empty()) return std::nullopt;
  const auto moved = [&](Position cell) { return Position{rows[cell.row], columns[cell.column]}; };
  Grid grid(size);
  for (const Position cell : cells) grid[moved(cell)] = alone.board[cell];
  const Game there{Board(std::move(grid)), {moved(alone.start.position), alone.start.heading}};
  return walled_in(there, walk_of(there));
}

int tightest_size(const Game& game) {
  const std::vector<Position> cells = cells_to_place(game);
  return static_cast<int>(std::max(lines_of(cells, &Position::row, game.board.size()).size(),
                                   lines_of(cells, &Position::column, game.board.size()).size()));
}

Game turned(const Game& game, Symmetry symmetry) {
  return {Board(symmetry(game.board.grid())), symmetry(game.start, game.board.size())};
}

}  // namespace pincheck

#include <algorithm>

#include "harness/subjects/faults/chapters.hpp"

namespace pincheck::faults {
namespace {

using Teleport = std::function<void(Game&, Position)>;

Planter teleporting(Teleport teleport) {
  return [teleport = std::move(teleport)](Rules& rules) { rules.wormhole = teleport; };
}

Planter doing_nothing_when(bool (*is_ignored)(const Game&, Position twin)) {
  return teleporting([=](Game& game, Position twin) {
    if (!is_ignored(game, twin)) game.position = twin;
  });
}

void overwrite_row_first(Rules& rules) {
  rules.wormhole = [](Game& game, Position twin) {
    // A table of twins, read at the new row and the old column. It holds 0 where no wormhole is.
    const Position misread{twin.row, game.position.column};
    game.position = {twin.row, 0};
    if (!is_wormhole(game.grid[misread])) return;
    const auto pair = list_wormholes(game.grid)[wormhole_index(game.grid[misread])];
    game.position.column = (pair[0] == misread ? pair[1] : pair[0]).column;
  };
}

Planter using_each_pair_at_most(int times) {
  return [=](Rules& rules) {
    auto uses = std::make_shared<std::array<int, wormhole_numbers>>();
    rules.after_game = [=](Game&) { uses->fill(0); };
    rules.wormhole = [=](Game& game, Position twin) {
      if (++(*uses)[wormhole_index(game.grid[twin])] <= times) game.position = twin;
    };
  };
}

void keep_four_pairs(Rules& rules) {
  rules.load = [](Grid& grid) {
    const WormholeLists lists = list_wormholes(grid);
    if (std::ranges::any_of(lists, [](const auto& list) { return list.empty(); })) return;
    for (const Position position : lists.back()) grid[position] = Tile::square;
  };
}

}  // namespace

std::vector<Fault> wormhole_faults() {
  return {
      {"wormhole-same-line", "a wormhole does nothing when its twin is in the same row or column",
       doing_nothing_when([](const Game& game, Position twin) {
         return twin.row == game.position.row || twin.column == game.position.column;
       })},
      {"wormhole-same-row", "a wormhole does nothing when its twin is in the same row",
       doing_nothing_when(
           [](const Game& game, Position twin) { return twin.row == game.position.row; })},
      {"wormhole-same-column", "a wormhole does nothing when its twin is in the same column",
       doing_nothing_when(
           [](const Game& game, Position twin) { return twin.column == game.position.column; })},
      {"wormhole-10-ignored", "wormhole 10 does nothing: the range test stops at 9",
       doing_nothing_when(
           [](const Game& game, Position twin) { return game.grid[twin] == Tile::last_wormhole; })},
      {"wormhole-6-ignored", "wormhole 6 does nothing: the range test starts at 7",
       doing_nothing_when([](const Game& game, Position twin) {
         return game.grid[twin] == Tile::first_wormhole;
       })},
      {"wormhole-at-origin",
       "a wormhole pair with one end at (0, 0) does nothing: 0, 0 also means \"not seen yet\"",
       doing_nothing_when([](const Game& game, Position twin) {
         return twin == Position{} || game.position == Position{};
       })},
      {"wormhole-one-way", "a wormhole only leads from the first of its pair to the second",
       doing_nothing_when([](const Game& game, Position twin) {
         return game.grid.cell_of(twin) < game.grid.cell_of(game.position);
       })},
      {"wormhole-after-wormhole", "a wormhole does nothing when the ball has just come out of one",
       doing_nothing_when([](const Game& game, Position) {
         return !game.came_off_the_wall() && is_wormhole(game.grid[game.previous]);
       })},
      {"wormhole-against-wall",
       "a wormhole on the edge does not act again after the ball bounces off the wall",
       doing_nothing_when([](const Game& game, Position) { return game.came_off_the_wall(); })},
      {"wormhole-scores", "going through a wormhole scores a point",
       teleporting([](Game& game, Position twin) {
         game.position = twin;
         ++game.score;
       })},
      {"wormhole-reverses", "a wormhole turns the ball round instead of keeping its heading",
       teleporting([](Game& game, Position twin) {
         game.position = twin;
         game.heading = reversed(game.heading);
       })},
      {"wormhole-transposed", "the twin's row and column are swapped",
       teleporting([](Game& game, Position twin) {
         game.position = {twin.column, twin.row};
       })},
      {"wormhole-skips-a-cell", "the cell after the twin is stepped over without acting",
       teleporting([](Game& game, Position twin) {
         const Position beyond = next_to(twin, game.heading);
         game.position = game.grid.contains(beyond) ? beyond : twin;
       })},
      {"wormhole-row-overwritten", "the row is overwritten before the twin's column is looked up",
       overwrite_row_first},
      {"wormhole-used-once", "each wormhole pair works only once in a game",
       using_each_pair_at_most(1)},
      {"wormhole-used-six-times",
       "each wormhole pair works at most six times in a game, but a game can need eight",
       using_each_pair_at_most(6)},
      {"four-wormhole-pairs",
       "there is room for four wormhole pairs, and a fifth acts as two squares", keep_four_pairs},
  };
}

}  // namespace pincheck::faults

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
  using namespace situation;
  const Sentence rolls_over = say("slip.rolls-over");
  const auto ignoring = [&](const char* name, int index) -> Fault {
    return {name, teleporting([=](Game& game, Position twin) {
              if (game.grid[twin] != wormhole(index)) game.position = twin;
            }),
            wormhole_numbered + index, rolls_over};
  };
  return {
      {"wormhole-same-line", doing_nothing_when([](const Game& game, Position twin) {
         return twin.row == game.position.row || twin.column == game.position.column;
       }),
       twin_in_line, rolls_over},
      {"wormhole-same-row", doing_nothing_when([](const Game& game, Position twin) {
         return twin.row == game.position.row;
       }),
       twin_in_row, rolls_over},
      {"wormhole-same-column", doing_nothing_when([](const Game& game, Position twin) {
         return twin.column == game.position.column;
       }),
       twin_in_column, rolls_over},
      ignoring("wormhole-10-ignored", 4),
      ignoring("wormhole-6-ignored", 0),
      ignoring("", 1),
      ignoring("", 2),
      ignoring("", 3),
      {"wormhole-at-origin", doing_nothing_when([](const Game& game, Position twin) {
         return twin == Position{} || game.position == Position{};
       }),
       wormhole_on_edge, say("slip.at-origin")},
      {"wormhole-one-way", doing_nothing_when([](const Game& game, Position twin) {
         return game.grid.cell_of(twin) < game.grid.cell_of(game.position);
       }),
       to_earlier_twin},
      {"wormhole-after-wormhole", doing_nothing_when([](const Game& game, Position) {
         return !game.came_off_the_wall() && is_wormhole(game.grid[game.previous]);
       }),
       wormholes_adjacent},
      {"wormhole-against-wall",
       doing_nothing_when([](const Game& game, Position) { return game.came_off_the_wall(); }),
       wormhole_before_wall},
      {"wormhole-scores", teleporting([](Game& game, Position twin) {
         game.position = twin;
         ++game.score;
       }),
       any_wormhole},
      {"wormhole-reverses", teleporting([](Game& game, Position twin) {
         game.position = twin;
         game.heading = reversed(game.heading);
       }),
       any_wormhole},
      {"wormhole-transposed", teleporting([](Game& game, Position twin) {
         game.position = {twin.column, twin.row};
       }),
       any_wormhole},
      {"wormhole-skips-a-cell", teleporting([](Game& game, Position twin) {
         const Position beyond = next_to(twin, game.heading);
         game.position = game.grid.contains(beyond) ? beyond : twin;
       }),
       any_wormhole},
      {"wormhole-row-overwritten", overwrite_row_first, any_wormhole},
      {"wormhole-used-once", using_each_pair_at_most(1), pair_used_again},
      {"wormhole-used-six-times", using_each_pair_at_most(6)},
      {"four-wormhole-pairs", keep_four_pairs},
      {"", teleporting([](Game&, Position) {}), any_wormhole, rolls_over},
      {"", teleporting([](Game& game, Position) { game.end(); }), any_wormhole,
       say("slip.ends-there")},
      {"", doing_nothing_when([](const Game& game, Position twin) {
         return game.grid.cell_of(twin) > game.grid.cell_of(game.position);
       }),
       to_later_twin, rolls_over},
  };
}

}  // namespace pincheck::faults

#include <algorithm>

#include "harness/generators/edits.hpp"
#include "harness/subjects/faults/chapters.hpp"

namespace pincheck::faults {
namespace {

Planter skipping(const std::function<bool(const Game&)>& is_skipped) {
  return [=](Rules& rules) {
    rules.plays = [=, plays = rules.plays](const Game& game) {
      return plays(game) && !is_skipped(game);
    };
  };
}

Planter also_starting_on(bool (*is_start)(Tile)) {
  return [=](Rules& rules) {
    rules.plays = [=, plays = rules.plays](const Game& game) {
      return plays(game) || is_start(game.grid[game.position]);
    };
  };
}

Planter stopping_at_home_if(bool (*stops)(const Game&)) {
  return [=](Rules& rules) {
    rules.home = [=](Game& game) {
      if (stops(game)) game.end();
    };
  };
}

Planter scoring_in_a_black_hole(int (*score_from)(int)) {
  return [=](Rules& rules) {
    rules.black_hole = [=](Game& game) {
      game.score = score_from(game.score);
      game.end(Ending::in_black_hole);
    };
  };
}

Planter keeping_black_holes(std::size_t count) {
  return [=](Rules& rules) {
    auto known = std::make_shared<std::vector<Position>>();
    rules.load = [=](Grid& grid) {
      *known = positions_of(grid, Tile::black_hole);
      known->resize(std::min(known->size(), count));
    };
    rules.black_hole = [=](Game& game) {
      if (std::ranges::count(*known, game.position) > 0) game.end(Ending::in_black_hole);
    };
  };
}

Tile faced_by(const Game& game) {
  const Position next = next_to(game.position, game.heading);
  return game.grid.contains(next) ? game.grid[next] : Tile::empty;
}

bool faces_wall(const Game& game) {
  return !game.grid.contains(next_to(game.position, game.heading));
}

bool is_along_first_line(const Game& game) {
  return game.heading == game.start.heading || game.heading == reversed(game.start.heading);
}

void wait_for_a_wall(Rules& rules) {
  auto has_hit_wall = std::make_shared<bool>();
  rules.after_game = [=](Game&) { *has_hit_wall = false; };
  rules.block = [=](Game& game, Tile block) {
    *has_hit_wall |= turned(block, game.heading) == reversed(game.heading);
    hit(game, block);
  };
  rules.wall = [block = rules.block](Game& game) { block(game, Tile::square); };
  rules.home = [=](Game& game) {
    if (*has_hit_wall) game.end();
  };
}

Fault skipping_the_edge(const char* name, Heading side) {
  return {name, skipping([=](const Game& game) {
            return !game.grid.contains(next_to(game.position, side));
          }),
          situation::start_on_edge + index_of(side), say("slip.leaves-out")};
}

Fault skipping_the_heading(const char* name, Heading heading) {
  return {name, skipping([=](const Game& game) { return game.heading == heading; }),
          situation::start_heading + index_of(heading), say("slip.leaves-out")};
}

Fault starting_on(const std::function<bool(Tile)>& is_start, const char* instead) {
  const auto plays = [=](const Game& game) { return is_start(game.grid[game.position]); };
  return {"", [=](Rules& rules) { rules.plays = plays; }, situation::only_empty_starts,
          say(instead)};
}

Fault ending_in_line(bool in_row, bool in_column, const char* line) {
  const auto end = [=](Game& game) {
    const auto [row, column] = game.start.position;
    if ((in_row && game.position.row == row) || (in_column && game.position.column == column))
      game.end();
  };
  return {"", [=](Rules& rules) { rules.after_step = end; }, situation::only_home_ends,
          say("slip.ends-in-line", say(line))};
}

}  // namespace

std::vector<Fault> start_and_ending_faults() {
  using namespace situation;
  return {
      {"skips-wall-facing-starts", skipping(faces_wall), start_facing_wall},
      {"skips-block-facing-starts",
       skipping([](const Game& game) { return is_block(faced_by(game)); }), start_facing_block},
      {"skips-wormhole-facing-starts",
       skipping([](const Game& game) { return is_wormhole(faced_by(game)); }),
       start_facing_wormhole},
      {"skips-open-starts", skipping([](const Game& game) {
         return faced_by(game) == Tile::empty && !faces_wall(game);
       }),
       start_facing_empty},
      skipping_the_edge("skips-first-row", Heading::up),
      skipping_the_edge("skips-last-row", Heading::down),
      skipping_the_edge("", Heading::left),
      skipping_the_edge("skips-last-column", Heading::right),
      skipping_the_heading("skips-a-heading", Heading::right),
      skipping_the_heading("", Heading::up),
      skipping_the_heading("", Heading::down),
      skipping_the_heading("", Heading::left),
      {"starts-on-wormholes", also_starting_on(is_wormhole), only_empty_starts},
      {"starts-on-blocks", also_starting_on(is_block), only_empty_starts},
      {"starts-on-black-holes",
       also_starting_on([](Tile tile) { return tile == Tile::black_hole; }), only_empty_starts,
       say("slip.on-black-holes")},
      {"stops-only-with-first-heading",
       stopping_at_home_if([](const Game& game) { return game.heading == game.start.heading; }),
       only_home_ends},
      {"misses-crossing-the-start", stopping_at_home_if(is_along_first_line), home_sideways},
      {"misses-start-after-wall",
       stopping_at_home_if([](const Game& game) { return !game.came_off_the_wall(); }),
       home_from_wall},
      {"misses-start-after-wormhole", stopping_at_home_if([](const Game& game) {
         return game.came_off_the_wall() || !is_wormhole(game.grid[game.previous]);
       }),
       home_from_wormhole},
      {"never-stops-at-start", stopping_at_home_if([](const Game&) { return false; }),
       only_home_ends},
      {"circles-between-wormholes",
       stopping_at_home_if([](const Game& game) { return game.score > 0; }), home_from_wormhole},
      {"waits-for-a-wall", wait_for_a_wall, only_home_ends},
      {"black-hole-loses-score", scoring_in_a_black_hole([](int) { return 0; }), black_hole},
      {"black-hole-scores", scoring_in_a_black_hole([](int score) { return score + 1; }),
       black_hole},
      {"black-hole-ignored", keeping_black_holes(0), black_hole},
      {"one-black-hole", keeping_black_holes(1), black_hole},
      {"four-black-holes", keeping_black_holes(4), fifth_black_hole},
      {"answer-at-least-one",
       [](Rules& rules) { rules.answer = [](int best) { return std::max(best, 1); }; },
       nothing_scores, say("slip.answers", 1)},
      {"answer-minus-one",
       [](Rules& rules) { rules.answer = [](int best) { return best > 0 ? best : -1; }; },
       nothing_scores, say("slip.answers", -1)},
      starting_on([](Tile) { return true; }, "slip.everywhere"),
      starting_on([](Tile tile) { return tile != Tile::black_hole; }, "slip.but-black-holes"),
      starting_on(std::not_fn(is_wormhole), "slip.but-wormholes"),
      starting_on(std::not_fn(is_block), "slip.but-blocks"),
      starting_on([](Tile tile) { return tile != Tile::empty; }, "slip.on-pieces"),
      ending_in_line(true, false, "line.row"),
      ending_in_line(false, true, "line.column"),
      ending_in_line(true, true, "line.either"),
  };
}

}  // namespace pincheck::faults

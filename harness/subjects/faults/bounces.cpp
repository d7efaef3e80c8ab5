#include <fmt/format.h>

#include "harness/subjects/faults/chapters.hpp"

namespace pincheck::faults {
namespace {

Planter losing_the_ball_heading(Heading one, Heading other) {
  return [=](Rules& rules) {
    rules.wall = [=](Game& game) {
      game.heading == one || game.heading == other ? game.end() : hit(game, Tile::square);
    };
  };
}

// Stops at the first flat hit, as a correct solution may, but with another score than 2k+1.
Planter shortcut_scoring(int (*score_after)(int hits)) {
  return [=](Rules& rules) {
    rules.block = [=](Game& game, Tile block) {
      if (turned(block, game.heading) != reversed(game.heading)) return hit(game, block);
      game.score = score_after(game.score);
      game.end();
    };
    rules.wall = [block = rules.block](Game& game) { block(game, Tile::square); };
  };
}

Fault wrong_turn(Tile block, Heading arrival, Heading wrong) {
  const auto plant = [=](Rules& rules) {
    rules.block = [=, as_before = rules.block](Game& game, Tile entered) {
      const bool is_the_entry = entered == block && game.heading == arrival;
      as_before(game, entered);
      if (is_the_entry) game.heading = wrong;
    };
  };
  return {fmt::format("turn-{}-{}-{}", number_of(block), name_of(arrival), name_of(wrong)),
          fmt::format("block {} makes a ball heading {} go {} instead of {}", number_of(block),
                      name_of(arrival), name_of(wrong), name_of(turned(block, arrival))),
          plant};
}

}  // namespace

std::vector<Fault> bounce_faults() {
  std::vector<Fault> faults{
      {"loses-ball-at-far-walls", "the game ends at the right and bottom walls instead of bouncing",
       losing_the_ball_heading(Heading::down, Heading::right)},
      {"loses-ball-at-near-walls", "the game ends at the left and top walls instead of bouncing",
       losing_the_ball_heading(Heading::up, Heading::left)},
      {"triangle-against-wall",
       "a block on the edge does not act again after the ball bounces off the wall",
       [](Rules& rules) {
         rules.block = [](Game& game, Tile block) {
           if (!game.came_off_the_wall()) hit(game, block);
         };
       }},
      {"edge-cell-skipped",
       "after the wall the ball is put back on the edge cell, and nothing there acts again",
       [](Rules& rules) {
         rules.wall = [](Game& game) {
           hit(game, Tile::square);
           game.position = game.previous;
           if (game.position == game.start.position) game.end();
         };
       }},
      {"wall-scores-nothing", "a hit on the wall scores no point",
       [](Rules& rules) {
         rules.wall = [](Game& game) { game.heading = reversed(game.heading); };
       }},
      {"square-scores-nothing", "a hit on block 5 scores no point",
       [](Rules& rules) {
         rules.block = [](Game& game, Tile block) {
           hit(game, block);
           if (block == Tile::square) --game.score;
         };
       }},
      {"square-ignored", "block 5 does nothing: the range test stops at 4",
       [](Rules& rules) {
         rules.block = [](Game& game, Tile block) {
           if (block != Tile::square) hit(game, block);
         };
       }},
      {"shortcut-scores-2k", "stops at the first flat hit with 2k instead of 2k+1",
       shortcut_scoring([](int hits) { return 2 * hits; })},
      {"shortcut-forgets-the-way-back", "stops at the first flat hit without counting the way back",
       shortcut_scoring([](int hits) { return hits + 1; })},
  };
  for (int number = 1; number <= number_of(Tile::square); ++number) {
    const Tile block = tile_numbered(number);
    for (const Heading arrival : all_headings) {
      for (const Heading wrong : all_headings) {
        if (wrong != turned(block, arrival)) faults.push_back(wrong_turn(block, arrival, wrong));
      }
    }
  }
  return faults;
}

std::vector<Fault> correct_variants() {
  const auto leaving_out_weak_starts = [](Rules& rules) {
    rules.shows_maximum_only = true;
    rules.plays = [plays = rules.plays](const Game& game) {
      const Position next = next_to(game.position, game.heading);
      return plays(game) && (!game.grid.contains(next) || game.grid[next] != Tile::black_hole);
    };
  };
  const auto with_a_generous_cap = [](Rules& rules) {
    rules.after_step = [](Game& game) {
      if (game.steps >= step_bound(game.grid.size())) game.end();
    };
  };
  return {
      {"correct-plain", "plays every start to its end", [](Rules&) {}, true},
      {"correct-shortcut", "stops at the first flat hit with 2k+1",
       shortcut_scoring([](int hits) { return 2 * hits + 1; }), true},
      {"correct-skips-black-hole-starts", "leaves out starts that face a black hole, which score 0",
       leaving_out_weak_starts, true},
      {"correct-step-cap", "gives up after 4N² + 4N steps, which no game exceeds",
       with_a_generous_cap, true},
  };
}

}  // namespace pincheck::faults

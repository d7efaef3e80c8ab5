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
  return {fmt::format("turn-{}-{}-{}", number_of(block), name_of(arrival), name_of(wrong)), plant,
          situation::turn_at(block, arrival), say("slip.goes", in_words(wrong)),
          say("fault.turn", number_of(block), in_words(arrival), in_words(wrong),
              in_words(turned(block, arrival)))};
}

// What can go wrong with any hit. Each acts on a ball that has just been turned and scored.
struct Mishit {
  const char* instead;
  void (*spoil)(Game&, Heading arrival);
};

constexpr std::array<Mishit, 6> mishits{
    {{"slip.no-point", [](Game& game, Heading) { --game.score; }},
     {"slip.two-points", [](Game& game, Heading) { ++game.score; }},
     {"slip.ends-after", [](Game& game, Heading) { game.end(); }},
     {"slip.ends-before", [](Game& game, Heading) { --game.score, game.end(); }},
     {"slip.straight-on", [](Game& game, Heading arrival) { game.heading = arrival; }},
     {"slip.rolls-on", [](Game& game, Heading arrival) { --game.score, game.heading = arrival; }}}};

// `where` is a situation of the blocks or of the walls.
Fault mishit_at(int where, const Mishit& mishit) {
  using namespace situation;
  const auto plant = [=, &mishit](Rules& rules) {
    rules.wall = [=, &mishit, as_before = rules.wall](Game& game) {
      const Heading arrival = game.heading;
      as_before(game);
      if (where == any_wall || where == wall + index_of(arrival)) mishit.spoil(game, arrival);
    };
    rules.block = [=, &mishit, as_before = rules.block](Game& game, Tile block) {
      const Heading arrival = game.heading;
      as_before(game, block);
      if (where == any_block || where == block_numbered + number_of(block) - 1 ||
          where == (turned(block, arrival) == reversed(arrival) ? flat_face : slope))
        mishit.spoil(game, arrival);
    };
  };
  const bool is_at_square = where == any_block - 1;
  const char* name = &mishit == &mishits.front() && where == any_wall ? "wall-scores-nothing"
                     : &mishit == &mishits.front() && is_at_square    ? "square-scores-nothing"
                     : &mishit == &mishits.back() && is_at_square     ? "square-ignored"
                                                                      : "";
  return {name, plant, where, say(mishit.instead)};
}

}  // namespace

std::vector<Fault> bounce_faults() {
  using namespace situation;
  std::vector<Fault> faults{
      {"loses-ball-at-far-walls", losing_the_ball_heading(Heading::down, Heading::right), any_wall},
      {"loses-ball-at-near-walls", losing_the_ball_heading(Heading::up, Heading::left), any_wall},
      {"triangle-against-wall",
       [](Rules& rules) {
         rules.block = [](Game& game, Tile block) {
           if (!game.came_off_the_wall()) hit(game, block);
         };
       },
       block_before_wall},
      {"edge-cell-skipped",
       [](Rules& rules) {
         rules.wall = [](Game& game) {
           hit(game, Tile::square);
           game.position = game.previous;
           if (game.position == game.start.position) game.end();
         };
       },
       piece_before_wall},
      {"shortcut-scores-2k", shortcut_scoring([](int hits) { return 2 * hits; }), way_back},
      {"shortcut-forgets-the-way-back", shortcut_scoring([](int hits) { return hits + 1; }),
       way_back},
  };
  for (int where = block_numbered; where <= any_wall; ++where) {
    for (const Mishit& mishit : mishits) {
      if (where != way_back) faults.push_back(mishit_at(where, mishit));
    }
  }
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
  std::vector<Fault> variants{
      {"correct-plain", [](Rules&) {}},
      {"correct-shortcut", shortcut_scoring([](int hits) { return 2 * hits + 1; })},
      {"correct-skips-black-hole-starts", leaving_out_weak_starts},
      {"correct-step-cap", with_a_generous_cap}};
  for (Fault& variant : variants) variant.is_correct = true;
  return variants;
}

}  // namespace pincheck::faults

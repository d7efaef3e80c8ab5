#include "explain/slips.hpp"

#include <fmt/format.h>

#include "explain/situations.hpp"
#include "harness/generators/canvas.hpp"
#include "harness/subjects/faults/chapters.hpp"

namespace pincheck {
namespace {

using namespace situation;
using faults::Planter;
using faults::Rules;
using Ball = faults::Game;

constexpr std::pair<int, const char*> catalogued[]{
    {wormhole_on_edge, "wormhole-at-origin"},
    {to_earlier_twin, "wormhole-one-way"},
    {wormholes_adjacent, "wormhole-after-wormhole"},
    {wormhole_before_wall, "wormhole-against-wall"},
    {any_wormhole, "wormhole-scores"},
    {any_wormhole, "wormhole-reverses"},
    {any_wormhole, "wormhole-transposed"},
    {any_wormhole, "wormhole-skips-a-cell"},
    {any_wormhole, "wormhole-row-overwritten"},
    {pair_used_again, "wormhole-used-once"},
    {start_facing_wall, "skips-wall-facing-starts"},
    {start_facing_block, "skips-block-facing-starts"},
    {start_facing_wormhole, "skips-wormhole-facing-starts"},
    {start_facing_empty, "skips-open-starts"},
    {only_empty_starts, "starts-on-wormholes"},
    {only_empty_starts, "starts-on-blocks"},
    {only_empty_starts, "starts-on-black-holes"},
    {only_home_ends, "stops-only-with-first-heading"},
    {home_sideways, "misses-crossing-the-start"},
    {home_from_wall, "misses-start-after-wall"},
    {home_from_wormhole, "misses-start-after-wormhole"},
    {only_home_ends, "never-stops-at-start"},
    {home_from_wormhole, "circles-between-wormholes"},
    {only_home_ends, "waits-for-a-wall"},
    {black_hole, "black-hole-loses-score"},
    {black_hole, "black-hole-scores"},
    {black_hole, "black-hole-ignored"},
    {black_hole, "one-black-hole"},
    {fifth_black_hole, "four-black-holes"},
    {start_passed_earlier, "prunes-visited-states"},
    {start_passed_earlier, "stops-at-visited-states"},
    {start_passed_earlier, "memoises-states"},
    {any_block, "block-scores-once"},
    {maximum, "score-outlives-game"},
    {any_wall, "loses-ball-at-far-walls"},
    {any_wall, "loses-ball-at-near-walls"},
    {block_before_wall, "triangle-against-wall"},
    {piece_before_wall, "edge-cell-skipped"},
    {way_back, "shortcut-scores-2k"},
    {way_back, "shortcut-forgets-the-way-back"}};

// The catalogue's own words for these would repeat the rule, or guess at the code.
constexpr std::tuple<int, const char*, const char*> reworded[]{
    {twin_in_line, "wormhole-same-line", "yours rolls over it"},
    {twin_in_row, "wormhole-same-row", "yours rolls over it"},
    {twin_in_column, "wormhole-same-column", "yours rolls over it"},
    {nothing_scores, "answer-at-least-one", "yours answers 1"},
    {nothing_scores, "answer-minus-one", "yours answers -1"},
    {long_game, "gives-up-after-n-squared", "yours cuts it off after N² steps"}};

// What can go wrong with any hit. Each acts on a ball that has just been turned and scored.
struct Mishit {
  const char* instead;
  void (*spoil)(Ball&, Heading arrival);
};

constexpr Mishit mishits[]{
    {"yours scores no point for it", [](Ball& ball, Heading) { --ball.score; }},
    {"yours scores two points for it", [](Ball& ball, Heading) { ++ball.score; }},
    {"yours ends the game after the hit", [](Ball& ball, Heading) { ball.end(); }},
    {"yours ends the game before the hit", [](Ball& ball, Heading) { --ball.score, ball.end(); }},
    {"yours scores, but goes straight on",
     [](Ball& ball, Heading arrival) { ball.heading = arrival; }},
    {"yours rolls on as if nothing were there",
     [](Ball& ball, Heading arrival) { --ball.score, ball.heading = arrival; }}};

class List {
 public:
  std::vector<Slip> slips() && {
    for (const auto& [which, name] : catalogued) {
      const Fault& fault = fault_named(name);
      // What follows a colon is a guess at the code, which the answers cannot bear out.
      add(which, "in yours, " + fault.description.substr(0, fault.description.find(": ")),
          fault.plant);
    }
    for (const auto& [which, name, instead] : reworded)
      add(which, instead, fault_named(name).plant);
    add_turns();
    for (const Mishit& mishit : mishits) add_hits(mishit);
    add_wormholes();
    add_starts();
    add_endings();
    return std::move(slips_);
  }

 private:
  void add(int which, std::string instead, Planter plant) {
    slips_.push_back({which, std::move(instead), {"slip", "", std::move(plant)}});
  }

  void add_turns() {
    for (const Tile block : all_blocks) {
      for (const Heading arrival : all_headings) {
        for (const Heading wrong : all_headings) {
          if (wrong == faults::turned(block, arrival)) continue;
          add(turn_at(block, arrival), fmt::format("yours goes {}", name_of(wrong)),
              fault_named(
                  fmt::format("turn-{}-{}-{}", number_of(block), name_of(arrival), name_of(wrong)))
                  .plant);
        }
      }
    }
  }

  void add_hits(const Mishit& mishit) {
    const auto spoiling = [&mishit](auto applies) {
      return [&mishit, applies](Ball& ball, Tile block) {
        const Heading arrival = ball.heading;
        faults::hit(ball, block);
        if (applies(block, arrival)) mishit.spoil(ball, arrival);
      };
    };
    const auto at_blocks = [&](int which, auto applies) {
      add(which, mishit.instead, [hit = spoiling(applies)](Rules& rules) { rules.block = hit; });
    };
    const auto at_walls = [&](int which, auto applies) {
      add(which, mishit.instead, [hit = spoiling(applies)](Rules& rules) {
        rules.wall = [hit](Ball& ball) { hit(ball, Tile::square); };
      });
    };
    const auto is_flat = [](Tile block, Heading arrival) {
      return faults::turned(block, arrival) == faults::reversed(arrival);
    };
    at_blocks(any_block, [](Tile, Heading) { return true; });
    at_blocks(flat_face, is_flat);
    at_blocks(slope, std::not_fn(is_flat));
    for (const Tile only : all_blocks)
      at_blocks(block_numbered + number_of(only) - 1,
                [=](Tile block, Heading) { return block == only; });
    at_walls(any_wall, [](Tile, Heading) { return true; });
    for (const Heading side : all_headings)
      at_walls(wall + index_of(side), [=](Tile, Heading arrival) { return arrival == side; });
  }

  void add_wormholes() {
    const auto ignored = [&](int which, auto applies) {
      add(which, "yours rolls over it", [=](Rules& rules) {
        rules.wormhole = [=](Ball& ball, Position twin) {
          if (!applies(ball, twin)) ball.position = twin;
        };
      });
    };
    ignored(any_wormhole, [](const Ball&, Position) { return true; });
    ignored(to_later_twin, [](const Ball& ball, Position twin) {
      return ball.grid.cell_of(twin) > ball.grid.cell_of(ball.position);
    });
    for (int index = 0; index < wormhole_numbers; ++index) {
      ignored(wormhole_numbered + index,
              [=](const Ball& ball, Position twin) { return ball.grid[twin] == wormhole(index); });
    }
    add(any_wormhole, "yours ends the game there",
        [](Rules& rules) { rules.wormhole = [](Ball& ball, Position) { ball.end(); }; });
  }

  void add_starts() {
    const auto playing = [&](int which, const char* instead, auto plays) {
      add(which, instead, [=](Rules& rules) {
        rules.plays = [=](const Ball& ball) {
          return plays(ball, ball.grid[ball.position] == Tile::empty);
        };
      });
    };
    for (const Heading heading : all_headings) {
      playing(start_heading + index_of(heading), "yours leaves them out",
              [=](const Ball& ball, bool is_empty) { return is_empty && ball.heading != heading; });
      playing(start_on_edge + index_of(heading), "yours leaves them out",
              [=](const Ball& ball, bool is_empty) {
                return is_empty && ball.grid.contains(faults::next_to(ball.position, heading));
              });
    }
    playing(only_empty_starts, "yours starts on every cell",
            [](const Ball&, bool) { return true; });
    // A wrong comparison lets in all kinds of pieces but one.
    const auto sparing = [&](const char* instead, auto is_spared) {
      playing(only_empty_starts, instead,
              [=](const Ball& ball, bool) { return !is_spared(ball.grid[ball.position]); });
    };
    sparing("yours starts on every cell but black holes",
            [](Tile tile) { return tile == Tile::black_hole; });
    sparing("yours starts on every cell but wormholes", is_wormhole);
    sparing("yours starts on every cell but blocks", is_block);
    playing(only_empty_starts, "yours starts on the pieces instead",
            [](const Ball&, bool is_empty) { return !is_empty; });
  }

  void add_endings() {
    const auto ending = [&](const char* instead, bool in_row, bool in_column) {
      add(only_home_ends, instead, [=](Rules& rules) {
        rules.after_step = [=](Ball& ball) {
          const Position home = ball.start.position;
          if ((in_row && ball.position.row == home.row) ||
              (in_column && ball.position.column == home.column))
            ball.end();
        };
      });
    };
    ending("yours ends it anywhere in the start's row", true, false);
    ending("yours ends it anywhere in the start's column", false, true);
    ending("yours ends it anywhere in the start's row or column", true, true);
    add(maximum, "yours adds the scores of all games up", [](Rules& rules) {
      const auto total = std::make_shared<int>();
      rules.load = [=](Grid&) { *total = 0; };
      rules.after_game = [=](Ball& ball) { ball.score = *total += ball.score; };
    });
    add(maximum, "yours keeps the lowest of a cell's four scores", [](Rules& rules) {
      rules.after_game = [lowest = 0](Ball& ball) mutable {
        const Heading heading = ball.start.heading;
        lowest = heading == all_headings.front() ? ball.score : std::min(lowest, ball.score);
        ball.score = heading == all_headings.back() ? lowest : 0;
      };
    });
    for (const Heading heading : all_headings) {
      add(maximum, "yours answers with the score of its last game", [=](Rules& rules) {
        const auto last = std::make_shared<int>();
        rules.after_game = [=](Ball& ball) {
          *last = ball.start.heading == heading ? ball.score : *last;
        };
        rules.answer = [=](int) { return *last; };
      });
    }
  }

  std::vector<Slip> slips_;
};

}  // namespace

std::span<const Slip> all_slips() {
  static const std::vector<Slip> all = List().slips();
  return all;
}

}  // namespace pincheck

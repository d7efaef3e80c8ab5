#include "explain/situations.hpp"

#include <fmt/format.h>

#include <vector>

#include "harness/generators/canvas.hpp"

namespace pincheck {
namespace {

using namespace situation;

constexpr std::array side_names{"top", "bottom", "left", "right"};
constexpr std::array edge_names{"first row", "last row", "first column", "last column"};

void add_blocks(std::vector<Situation>& all) {
  const auto add = [&](int at, std::string rule, std::string should) {
    all[at] = {std::move(rule), "the turns", std::move(should)};
  };
  for (const Tile block : all_blocks) {
    const int number = number_of(block);
    for (const Heading arrival : all_headings) {
      add(turn_at(block, arrival), fmt::format("turn-{}-{}", number, name_of(arrival)),
          fmt::format("At block {}, a ball heading {} should go {}", number, name_of(arrival),
                      name_of(heading_on_leaving(block, arrival))));
    }
    add(block_numbered + number - 1, fmt::format("block-{}", number),
        fmt::format("Block {} should turn the ball or send it back, and score 1", number));
  }
  add(any_block, "block", "A block should turn the ball or send it back, and score 1");
  add(slope, "block", "The slope of a triangle should turn the ball a quarter, and score 1");
  add(flat_face, "block", "The flat face of a block should send the ball back, and score 1");
  add(way_back, "way-back",
      "A ball that is sent back after k hits should retrace its way, and score 2k + 1");
}

void add_walls(std::vector<Situation>& all) {
  const auto at_wall = [&](int at, std::string should) {
    all[at] = {"piece-at-wall", "pieces against a wall", std::move(should)};
  };
  for (int side = 0; side < 4; ++side) {
    all[wall + side] = {
        fmt::format("wall-{}", side_names[side]), "the walls",
        fmt::format("The {} wall should send the ball back, and score 1", side_names[side])};
    at_wall(block_on_edge + side,
            fmt::format("A block in the {} should act like any other", edge_names[side]));
  }
  all[any_wall] = {"wall", "the walls", "A wall should send the ball back, and score 1"};
  for (const auto& [at, piece] : {std::pair{block_before_wall, "block"},
                                  {wormhole_before_wall, "wormhole"},
                                  {piece_before_wall, "piece"}}) {
    at_wall(at, fmt::format("After the wall, a {} on the edge cell should act again", piece));
  }
}

void add_wormholes(std::vector<Situation>& all) {
  const auto add = [&](int at, std::string rule, std::string_view which) {
    all[at] = {
        std::move(rule), "the wormholes",
        fmt::format("{} should move the ball to its twin, with the same heading and no point",
                    which)};
  };
  for (int index = 0; index < wormhole_numbers; ++index) {
    const int number = number_of(wormhole(index));
    add(wormhole_numbered + index, fmt::format("wormhole-{}", number),
        fmt::format("Wormhole {}", number));
  }
  add(any_wormhole, "wormhole", "A wormhole");
  add(to_later_twin, "wormhole", "The first wormhole of a pair in reading order");
  add(to_earlier_twin, "wormhole", "The second wormhole of a pair in reading order");
  add(twin_in_row, "wormhole-in-line", "A wormhole whose twin is in the same row");
  add(twin_in_column, "wormhole-in-line", "A wormhole whose twin is in the same column");
  add(twin_in_line, "wormhole-in-line", "A wormhole whose twin is in the same row or column");
  add(wormholes_adjacent, "wormhole-adjacent", "A wormhole right after another");
  add(wormhole_on_edge, "wormhole-on-edge", "A wormhole of a pair with an end on the edge");
  add(pair_used_again, "wormhole-repeated", "A wormhole of a pair that the game has used before");
  add(several_pairs, "wormhole-repeated", "Each wormhole of a game with several pairs");
}

void add_starts_and_endings(std::vector<Situation>& all) {
  all[black_hole] = {"black-hole", "black holes",
                     "A black hole should end the game, and the score should stay as it is"};
  all[fifth_black_hole] = {"black-hole", "black holes",
                           "The last of five black holes should end the game like any other"};
  const auto home = [&](int at, std::string_view how) {
    all[at] = {"home", "coming home",
               fmt::format("The game should end when the ball enters its start {}", how)};
  };
  home(home_backwards, "heading the opposite way");
  home(home_from_behind, "with its first heading");
  home(home_sideways, "from the side");
  home(home_from_wall, "straight from the wall");
  home(home_from_wormhole, "straight from a wormhole");
  home(only_home_ends, "with any heading, and not on another empty cell");
  for (const auto& [at, line] : {std::pair{past_start_row, "row"}, {past_start_column, "column"}}) {
    all[at] = {
        "home", "coming home",
        fmt::format("The game should go on past another empty cell in its start's {}", line)};
  }

  const auto start = [&](int at, std::string should) {
    all[at] = {"starts", "the starts", std::move(should)};
  };
  for (const Heading heading : all_headings) {
    const int index = index_of(heading);
    start(start_heading + index,
          fmt::format("A game should start heading {} from each empty cell", name_of(heading)));
    start(start_on_edge + index,
          fmt::format("Games should start in the {} too", edge_names[index]));
  }
  start(start_facing_wall, "A start that faces a wall should be played too");
  start(start_facing_block, "A start that faces a block should be played too");
  start(start_facing_wormhole, "A start that faces a wormhole should be played too");
  start(start_facing_empty, "A start that faces an empty cell should be played too");
  start(only_empty_starts, "Games should start on every empty cell, and on no other");
}

std::vector<Situation> list_situations() {
  std::vector<Situation> all(count);
  add_blocks(all);
  add_walls(all);
  add_wormholes(all);
  add_starts_and_endings(all);
  all[start_passed_earlier] = {
      "earlier-game", "one game after another",
      "A game should be played in full, whatever cells earlier games passed"};
  all[nothing_scores] = {"earlier-game", "one game after another",
                         "If no game scores, the answer should be 0"};
  all[maximum] = {"earlier-game", "one game after another",
                  "Each game should score on its own, and the answer should be the highest score"};
  all[earlier_case] = {"earlier-case", "one case after another",
                       "A case should leave nothing behind for the next"};
  all[long_game] = {"size", "", "A game should go on for as many steps as it takes"};
  all[size] = {"size", "",
               "The rules should hold on a board of any size, for a game of any length"};
  return all;
}

}  // namespace

std::span<const Situation> all_situations() {
  static const std::vector<Situation> all = list_situations();
  return all;
}

}  // namespace pincheck

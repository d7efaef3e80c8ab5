#include "explain/situations.hpp"

#include <fmt/format.h>

#include "harness/generators/canvas.hpp"

namespace pincheck {
namespace {

using namespace situation;
using List = std::vector<Situation>;

constexpr std::array side_names{"top", "bottom", "left", "right"};

Sentence edge_towards(Heading side) { return say("edge." + std::string(name_of(side))); }

void add_blocks(List& all) {
  const Sentence turns = say("topic.turns");
  for (const Tile block : all_blocks) {
    const int number = number_of(block);
    for (const Heading arrival : all_headings) {
      all[turn_at(block, arrival)] = {fmt::format("turn-{}-{}", number, name_of(arrival)), turns,
                                      say("should.turn", number, in_words(arrival),
                                          in_words(heading_on_leaving(block, arrival)))};
    }
    all[block_numbered + number - 1] = {fmt::format("block-{}", number), turns,
                                        say("should.block-numbered", number)};
  }
  all[any_block] = {"block", turns, say("should.block")};
  all[slope] = {"block", turns, say("should.slope")};
  all[flat_face] = {"block", turns, say("should.flat-face")};
  all[way_back] = {"way-back", turns, say("should.way-back")};
}

void add_walls(List& all) {
  const auto at_wall = [&](int at, const Sentence& should) {
    all[at] = {"piece-at-wall", say("topic.pieces-at-walls"), should};
  };
  for (const Heading side : all_headings) {
    all[wall + index_of(side)] = {
        fmt::format("wall-{}", side_names[index_of(side)]), say("topic.walls"),
        say("should.one-wall", say("side." + std::string(name_of(side))))};
    at_wall(block_on_edge + index_of(side), say("should.block-on-edge", edge_towards(side)));
  }
  all[any_wall] = {"wall", say("topic.walls"), say("should.wall")};
  at_wall(block_before_wall, say("should.act-again", say("piece.block")));
  at_wall(wormhole_before_wall, say("should.act-again", say("piece.wormhole")));
  at_wall(piece_before_wall, say("should.act-again", say("piece.any")));
}

void add_wormholes(List& all) {
  const auto add = [&](int at, const std::string& rule, const Sentence& which) {
    all[at] = {rule, say("topic.wormholes"), say("should.teleport", which)};
  };
  for (int index = 0; index < wormhole_numbers; ++index) {
    const int number = number_of(wormhole(index));
    add(wormhole_numbered + index, fmt::format("wormhole-{}", number),
        say("wormhole.numbered", number));
  }
  add(any_wormhole, "wormhole", say("wormhole.any"));
  add(to_later_twin, "wormhole", say("wormhole.first"));
  add(to_earlier_twin, "wormhole", say("wormhole.second"));
  add(twin_in_row, "wormhole-in-line", say("wormhole.in-line", say("line.row")));
  add(twin_in_column, "wormhole-in-line", say("wormhole.in-line", say("line.column")));
  add(twin_in_line, "wormhole-in-line", say("wormhole.in-line", say("line.either")));
  add(wormholes_adjacent, "wormhole-adjacent", say("wormhole.adjacent"));
  add(wormhole_on_edge, "wormhole-on-edge", say("wormhole.on-edge"));
  add(pair_used_again, "wormhole-repeated", say("wormhole.used-again"));
  add(several_pairs, "wormhole-repeated", say("wormhole.several"));
}

void add_starts_and_endings(List& all) {
  all[black_hole] = {"black-hole", say("topic.black-holes"), say("should.black-hole")};
  all[fifth_black_hole] = {"black-hole", say("topic.black-holes"), say("should.fifth-black-hole")};
  const auto home = [&](int at, const Sentence& should) {
    all[at] = {"home", say("topic.home"), should};
  };
  home(home_backwards, say("should.end", say("home.backwards")));
  home(home_from_behind, say("should.end", say("home.from-behind")));
  home(home_sideways, say("should.end", say("home.sideways")));
  home(home_from_wall, say("should.end", say("home.from-wall")));
  home(home_from_wormhole, say("should.end", say("home.from-wormhole")));
  home(only_home_ends, say("should.end-only-at-home"));
  home(past_start_row, say("should.go-on", say("line.row")));
  home(past_start_column, say("should.go-on", say("line.column")));

  const auto start = [&](int at, const Sentence& should) {
    all[at] = {"starts", say("topic.starts"), should};
  };
  for (const Heading heading : all_headings) {
    start(start_heading + index_of(heading), say("should.start-heading", in_words(heading)));
    start(start_on_edge + index_of(heading), say("should.start-on-edge", edge_towards(heading)));
  }
  start(start_facing_wall, say("should.face-wall"));
  start(start_facing_block, say("should.face-piece", say("piece.block")));
  start(start_facing_wormhole, say("should.face-piece", say("piece.wormhole")));
  start(start_facing_empty, say("should.face-empty"));
  start(only_empty_starts, say("should.start-on-empty"));
}

List list_situations() {
  List all(count);
  add_blocks(all);
  add_walls(all);
  add_wormholes(all);
  add_starts_and_endings(all);
  all[start_passed_earlier] = {"earlier-game", say("topic.games"), say("should.play-in-full")};
  all[nothing_scores] = {"earlier-game", say("topic.games"), say("should.answer-zero")};
  all[maximum] = {"earlier-game", say("topic.games"), say("should.maximum")};
  all[earlier_case] = {"earlier-case", say("topic.cases"), say("should.leave-nothing")};
  all[long_game] = {"size", {}, say("should.long-game")};
  all[size] = {"size", {}, say("should.any-size")};
  return all;
}

}  // namespace

std::span<const Situation> all_situations() {
  static const List all = list_situations();
  return all;
}

Sentence describe(const Mistake& mistake) {
  const Sentence instead = mistake.slip != nullptr                        ? mistake.slip->instead
                           : mistake.situation == situation::size         ? say("slip.small-only")
                           : mistake.situation == situation::earlier_case ? say("slip.alone-only")
                                                                          : Sentence();
  return say(instead.empty() ? "rule.broken" : "rule.instead",
             all_situations()[mistake.situation].should, instead);
}

}  // namespace pincheck

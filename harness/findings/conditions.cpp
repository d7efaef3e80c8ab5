#include "harness/findings/conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "harness/generators/games/measures.hpp"
#include "harness/generators/rule_events.hpp"
#include "reference/geometry.hpp"
#include "reference/reference.hpp"

namespace pincheck {
namespace {

// Among the games of a larger board there is one of nearly every kind.
constexpr int max_size_for_all_games = 12;

bool is_corner(Position cell, const Board& board) {
  const auto is_outermost = [&](int line) { return line == 0 || line == board.size() - 1; };
  return is_outermost(cell.row) && is_outermost(cell.column);
}

struct Facts {
  // By tile number, plus one.
  std::bitset<12> tiles;
  std::bitset<rule_event_count> events;
  // The most of each over the games.
  Measures measures;
  bool is_turned_back = false;
  bool has_loop = false;
  bool has_loop_without_a_point = false;
  bool has_twin_in_line = false;
  bool has_wormhole_at_wall = false;
  bool has_piece_at_wall = false;
  bool comes_home_unturned = false;
  bool has_wormhole_in_corner = false;
  bool outlasts_the_cells = false;
  bool hits_a_far_wall = false;
  bool hits_a_near_wall = false;
  // At its start.
  bool faces_a_block = false;
  bool faces_a_wormhole = false;
  bool faces_the_wall = false;
  // By the heading in which that edge lies.
  std::bitset<all_headings.size()> starts_on_an_edge;

  void add(const Game& game) {
    const Walk walk = walk_of(game);
    const Measures its = measures_of(game, walk);
    for (const RuleEvent event : rule_events_of(game, walk)) events.set(event.id);
    std::ranges::transform(measures.values, its.values, measures.values.begin(), std::ranges::max);
    outlasts_the_cells |= its[Measure::steps] > game.board.cell_count();
    const Visit& first = walk.visits.front();
    faces_the_wall |= !game.board.contains(first.cell);
    faces_a_block |= game.board.contains(first.cell) && is_block(first.tile);
    for (const Heading heading : all_headings) {
      if (!game.board.contains(reference::ahead(game.start.position, heading)))
        starts_on_an_edge.set(index_of(heading));
    }
    faces_a_wormhole |= is_wormhole(first.tile);
    has_piece_at_wall |= walk.finish == Finish::wall && walk.visits.size() > 1 &&
                         walk.visits.end()[-2].tile != Tile::empty;
    const Position last = walk.visits.back().cell;
    hits_a_near_wall |= std::min(last.row, last.column) < 0;
    hits_a_far_wall |= std::max(last.row, last.column) >= game.board.size();
    comes_home_unturned |= walk.finish == Finish::loop || walk.finish == Finish::crossing;
    is_turned_back |= turns_back(walk.finish);
    has_loop |= walk.finish == Finish::loop;
    has_loop_without_a_point |= walk.finish == Finish::loop && walk.turns == 0;
    for (std::size_t index = 1; index + 1 < walk.visits.size(); ++index) {
      if (!walk.visits[index].is_exit) continue;
      const Position entry = walk.visits[index - 1].cell;
      const Position exit = walk.visits[index].cell;
      has_wormhole_in_corner |= is_corner(entry, game.board) || is_corner(exit, game.board);
      has_twin_in_line |= entry.row == exit.row || entry.column == exit.column;
      has_wormhole_at_wall |= !game.board.contains(walk.visits[index + 1].cell);
    }
  }

  bool has_any(int first_tile, int last_tile) const {
    for (int number = first_tile; number <= last_tile; ++number) {
      if (tiles[number + 1]) return true;
    }
    return false;
  }
};

enum class Scope { kind, tile, game };

struct Condition {
  Scope scope;
  std::string name;
  std::function<bool(const Facts&)> holds;
};

std::vector<Condition> list_conditions() {
  using enum Scope;
  std::vector<Condition> all{
      {kind, "a block", [](const Facts& facts) { return facts.has_any(1, 5); }},
      {kind, "a wormhole", [](const Facts& facts) { return facts.has_any(6, 10); }},
      {kind, "a black hole", [](const Facts& facts) { return facts.has_any(-1, -1); }},
      {game, "a ball that is turned back", &Facts::is_turned_back},
      {game, "a loop", &Facts::has_loop},
      {game, "a loop without a point", &Facts::has_loop_without_a_point},
      {game, "a twin in the same line", &Facts::has_twin_in_line},
      {game, "the wall right after a wormhole", &Facts::has_wormhole_at_wall},
      {game, "the wall right after a piece", &Facts::has_piece_at_wall},
      {game, "a way home without turning back", &Facts::comes_home_unturned},
      {game, "a wormhole in a corner", &Facts::has_wormhole_in_corner},
      {game, "more steps than cells", &Facts::outlasts_the_cells},
      {game, "a start that faces a block", &Facts::faces_a_block},
      {game, "a start that faces a wormhole", &Facts::faces_a_wormhole},
      {game, "a start that faces the wall", &Facts::faces_the_wall},
      {game, "the bottom or right wall", &Facts::hits_a_far_wall},
      {game, "the top or left wall", &Facts::hits_a_near_wall},
      {game, "no point", [](const Facts& facts) { return facts.measures[Measure::score] == 0; }}};
  for (int number = 1; number <= number_of(Tile::last_wormhole); ++number) {
    all.push_back({tile, fmt::format("tile {}", number),
                   [=](const Facts& facts) { return facts.has_any(number, number); }});
  }
  for (const Heading heading : all_headings) {
    all.push_back({game, fmt::format("a start as far {} as can be", name_of(heading)),
                   [=](const Facts& facts) { return facts.starts_on_an_edge[index_of(heading)]; }});
  }
  // The events come in fours, one for each heading.
  for (int id = 0; id < rule_event_count; id += all_headings.size()) {
    const std::string name = name_of_event(id);
    all.push_back({game, name.substr(0, name.find(" heading")),
                   [=](const Facts& facts) { return (facts.events >> id).to_ullong() % 16 != 0; }});
  }
  for (int id = 0; id < rule_event_count; ++id)
    all.push_back({game, name_of_event(id), [=](const Facts& facts) { return facts.events[id]; }});
  const auto add_counts = [&](Measure measure, const char* name,
                              std::initializer_list<int> counts) {
    for (const int count : counts) {
      all.push_back({game, fmt::format("{}: {} or more", name, count),
                     [=](const Facts& facts) { return facts.measures[measure] >= count; }});
    }
  };
  add_counts(Measure::score, "points", {1, 16, 128, 1024});
  add_counts(Measure::pairs_used, "wormhole pairs used", {1, 2, 3, 5});
  add_counts(Measure::wormhole_passes, "wormhole passes", {4, 8, 16});
  add_counts(Measure::passes_of_one_pair, "passes of one pair on the way out", {2});
  add_counts(Measure::wormholes_in_a_row, "wormholes in a row", {2});
  add_counts(Measure::hits_in_a_row, "hits in a row", {2});
  add_counts(Measure::revisits, "cells crossed again on the way out", {1});
  add_counts(Measure::start_edges, "edges at the start", {1});
  return all;
}

const std::vector<Condition>& all_conditions() {
  static const std::vector<Condition> all = list_conditions();
  return all;
}

template <typename Predicate>
Conditions those_where(const Predicate& is_chosen) {
  Conditions chosen;
  for (std::size_t index = 0; index < all_conditions().size(); ++index)
    chosen.set(index, is_chosen(all_conditions()[index]));
  return chosen;
}

// An answer that is too low has got the best game wrong. One that is too high may come from any.
std::optional<Start> blamed_game(const Failure& failure) {
  if (failure.start) return failure.start;
  return is_too_low(failure) ? failure.best_start : std::nullopt;
}

}  // namespace

Conditions conditions_of(std::span<const Board> input, const Failure& failure) {
  Facts facts;
  for (const Board& board : input) {
    for (const Tile tile : board.tiles()) facts.tiles.set(number_of(tile) + 1);
  }
  const Board& board = input[failure.case_index.value_or(input.size() - 1)];
  const std::optional<Start> blamed = blamed_game(failure);
  const bool knows_game = blamed && board[blamed->position] == Tile::empty;
  const bool has_every_game = !knows_game && board.size() > max_size_for_all_games;
  if (knows_game) {
    facts.add({board, *blamed});
  } else if (!has_every_game) {
    for (const Start start : reference::all_starts(board)) facts.add({board, start});
  }
  return those_where([&](const Condition& condition) {
    return (has_every_game && condition.scope == Scope::game) || condition.holds(facts);
  });
}

bool is_too_low(const Failure& failure) {
  return !failure.start && failure.expected && failure.actual &&
         failure.actual->score < failure.expected->score;
}

Conditions kinds_of_pieces() {
  return those_where([](const Condition& condition) { return condition.scope == Scope::kind; });
}

Conditions events_of_games() {
  return those_where([](const Condition& condition) { return condition.scope == Scope::game; });
}

std::vector<std::string> names_of(const Conditions& conditions) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < all_conditions().size(); ++index) {
    if (conditions[index]) names.push_back(all_conditions()[index].name);
  }
  return names;
}

Conditions conditions_named(std::span<const std::string> names) {
  return those_where(
      [&](const Condition& condition) { return std::ranges::count(names, condition.name) > 0; });
}

}  // namespace pincheck

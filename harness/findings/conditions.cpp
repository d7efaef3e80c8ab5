#include "harness/findings/conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "harness/generators/games/measures.hpp"
#include "harness/generators/rule_events.hpp"
#include "reference/reference.hpp"

namespace pincheck {
namespace {

// Among the games of a larger board there is one of nearly every kind.
constexpr int max_size_for_all_games = 12;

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

  void add(const Game& game) {
    const Walk walk = walk_of(game);
    for (const RuleEvent event : rule_events_of(game, walk)) events.set(event.id);
    std::ranges::transform(measures.values, measures_of(game, walk).values, measures.values.begin(),
                           std::ranges::max);
    is_turned_back |= turns_back(walk.finish);
    has_loop |= walk.finish == Finish::loop;
    has_loop_without_a_point |= walk.finish == Finish::loop && walk.turns == 0;
    for (std::size_t index = 1; index + 1 < walk.visits.size(); ++index) {
      if (!walk.visits[index].is_exit) continue;
      const Position entry = walk.visits[index - 1].cell;
      const Position exit = walk.visits[index].cell;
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
      {game, "the wall right after a wormhole", &Facts::has_wormhole_at_wall}};
  for (int number = 1; number <= number_of(Tile::last_wormhole); ++number) {
    all.push_back({tile, fmt::format("tile {}", number),
                   [=](const Facts& facts) { return facts.has_any(number, number); }});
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
  const bool is_too_low =
      failure.expected && failure.actual && failure.actual->score < failure.expected->score;
  return is_too_low ? failure.best_start : std::nullopt;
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

Conditions kinds_of_pieces() {
  return those_where([](const Condition& condition) { return condition.scope == Scope::kind; });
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

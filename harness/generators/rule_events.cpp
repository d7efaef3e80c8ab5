#include "harness/generators/rule_events.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference/geometry.hpp"

namespace pincheck {
namespace {

// The blocks come first, by their number less one.
enum Cause { wall = 5, teleport, black_hole, home_along, home_across };

int cause_of(int id) { return id / 4; }
Heading arrival_of(int id) { return all_headings[id % 4]; }

int cause_of(const Visit& visit, const Game& game) {
  if (!game.board.contains(visit.cell)) return wall;
  if (visit.cell == game.start.position) {
    const bool is_along = visit.arrival == game.start.heading ||
                          visit.arrival == heading_on_leaving(Tile::square, game.start.heading);
    return is_along ? home_along : home_across;
  }
  return is_wormhole(visit.tile)          ? teleport
         : visit.tile == Tile::black_hole ? black_hole
                                          : number_of(visit.tile) - 1;
}

// Nothing if the event ends the game.
std::optional<Heading> departure_of(int id) {
  if (cause_of(id) > teleport) return std::nullopt;
  if (cause_of(id) == teleport) return arrival_of(id);
  const Tile block = cause_of(id) == wall ? Tile::square : tile_numbered(cause_of(id) + 1);
  return reference::bounce(block, arrival_of(id));
}

bool turns_back(int id) { return departure_of(id) == reference::opposite(arrival_of(id)); }

// A ball that was turned back retraces its way, on which nothing turned it back or ended its game.
bool can_follow(int first, int second) {
  if (departure_of(first) != arrival_of(second)) return false;
  if (!turns_back(first)) return true;
  return !turns_back(second) && cause_of(second) != black_hole && cause_of(second) != home_across;
}

}  // namespace

std::string name_of_event(int id) {
  constexpr std::array causes{"block 1",       "block 2",       "block 3",  "block 4",
                              "block 5",       "wall",          "wormhole", "black hole",
                              "start (along)", "start (across)"};
  return fmt::format("{} heading {}", causes[cause_of(id)], name_of(arrival_of(id)));
}

std::vector<RuleEvent> rule_events_of(const Game& game, const Walk& walk) {
  std::vector<RuleEvent> events;
  events.reserve(2 * walk.visits.size());
  bool has_rolled = false;
  const auto add = [&](const Visit& visit) {
    if (visit.is_exit) return;
    const bool rolls = visit.tile == Tile::empty && visit.cell != game.start.position;
    if (!rolls)
      events.push_back({4 * cause_of(visit, game) + index_of(visit.arrival), !has_rolled});
    has_rolled = rolls;
  };
  std::ranges::for_each(walk.visits, add);
  if (!pincheck::turns_back(walk.finish)) return events;
  // On the way home the ball enters each cell by the side through which it left.
  for (auto visit = walk.visits.rbegin(); visit != walk.visits.rend(); ++visit) {
    const Visit earlier = visit + 1 != walk.visits.rend() ? visit[1] : Visit{game.start.position};
    add({earlier.cell, heading_on_leaving(Tile::square, visit->arrival), earlier.tile,
         earlier.is_exit});
  }
  return events;
}

void RuleCoverage::add_game(const Board& board, Start start) {
  std::optional<int> previous;
  const Game game{board, start};
  for (const RuleEvent event : rule_events_of(game, walk_of(game))) {
    events_.set(event.id);
    if (previous) pairs_.set(*previous * rule_event_count + event.id);
    previous = event.id;
  }
}

RuleCoverage& RuleCoverage::operator+=(const RuleCoverage& other) {
  events_ |= other.events_;
  pairs_ |= other.pairs_;
  return *this;
}

CoverageCount RuleCoverage::events() const {
  CoverageCount count{.seen = static_cast<int>(events_.count()), .possible = rule_event_count};
  for (int id = 0; id < rule_event_count; ++id) {
    if (!events_[id]) count.never_seen.push_back(name_of_event(id));
  }
  return count;
}

CoverageCount RuleCoverage::pairs() const {
  CoverageCount count{.seen = static_cast<int>(pairs_.count())};
  for (int first = 0; first < rule_event_count; ++first) {
    for (int second = 0; second < rule_event_count; ++second) {
      if (!can_follow(first, second)) continue;
      ++count.possible;
      if (pairs_[first * rule_event_count + second]) continue;
      count.never_seen.push_back(name_of_event(first) + ", then " + name_of_event(second));
    }
  }
  return count;
}

}  // namespace pincheck

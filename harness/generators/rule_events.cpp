#include "harness/generators/rule_events.hpp"

#include <fmt/format.h>

#include "reference/geometry.hpp"

namespace pincheck {
namespace {

using reference::Event;

// The blocks come first, by their number less one.
enum Cause { wall = 5, teleport, black_hole, home_along, home_across };

int cause_of(int id) { return id / 4; }
Heading arrival_of(int id) { return all_headings[id % 4]; }

int cause_of(const reference::Step& step, const Board& board, Start start) {
  switch (step.event) {
    case Event::hit_wall: return wall;
    case Event::teleported: return teleport;
    case Event::swallowed: return black_hole;
    case Event::came_home:
      return step.arrival == start.heading || step.arrival == reference::opposite(start.heading)
                 ? home_along
                 : home_across;
    default: return number_of(board[step.entered]) - 1;
  }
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

std::string name_of_event(int id) {
  constexpr std::array causes{"block 1",       "block 2",       "block 3",  "block 4",
                              "block 5",       "wall",          "wormhole", "black hole",
                              "start (along)", "start (across)"};
  return fmt::format("{} heading {}", causes[cause_of(id)], name_of(arrival_of(id)));
}

}  // namespace

std::vector<RuleEvent> rule_events_of(const Board& board, Start start) {
  std::vector<RuleEvent> events;
  bool has_rolled = false;
  for (const reference::Step& step : reference::trace(board, start)) {
    if (step.event != Event::rolled) {
      events.push_back({4 * cause_of(step, board, start) + index_of(step.arrival), !has_rolled});
    }
    has_rolled = step.event == Event::rolled;
  }
  return events;
}

void RuleCoverage::add_game(const Board& board, Start start) {
  std::optional<int> previous;
  for (const RuleEvent event : rule_events_of(board, start)) {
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

// Coverage in the game's own terms. A table-driven engine runs all its lines on almost any board,
// so what counts is which rules were exercised, and one after which.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "harness/generators/games/walk.hpp"

namespace pincheck {

// Ten things that can happen to a ball, each with four headings: the five blocks, the wall, a
// wormhole, a black hole, and coming home along or across the line on which it left.
inline constexpr int rule_event_count = 40;

struct RuleEvent {
  int id = 0;
  // No empty cell lay between this event and the one before.
  bool is_immediate = false;
};

// "block 3 heading left".
std::string name_of_event(int id);

std::vector<RuleEvent> rule_events_of(const Game& game, const Walk& walk);

struct CoverageCount {
  int seen = 0;
  int possible = 0;
  std::vector<std::string> never_seen;
};

class RuleCoverage {
 public:
  void add_game(const Board& board, Start start);
  RuleCoverage& operator+=(const RuleCoverage& other);

  // Events and pairs together.
  std::size_t size() const { return events_.count() + pairs_.count(); }

  CoverageCount events() const;
  // Of the pairs of successive events that the rules allow.
  CoverageCount pairs() const;

 private:
  std::bitset<rule_event_count> events_;
  std::bitset<rule_event_count * rule_event_count> pairs_;
};

}  // namespace pincheck

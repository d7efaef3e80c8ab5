// What happened in a board's best game, as features: which rule events followed which, and the
// value of each measure. Edges alone are all covered within seconds.
#pragma once

#include "harness/generators/games/archive.hpp"
#include "harness/generators/rule_events.hpp"

namespace pincheck::fuzz {

// A game that decides a board's answer, and all that it does.
struct DecidingGame {
  DecidingGame(const Board& board, Start start);

  Game game;
  Walk walk;
  Measures measures;
  std::vector<RuleEvent> events;
};

// Pairs of events count twice: with an empty cell between them, and without. Pairs of measures
// would swell the corpus, so they are left to the explorer.
inline constexpr std::size_t game_feature_count =
    2 * rule_event_count * rule_event_count + single_feature_count;

using GameFeatures = std::bitset<game_feature_count>;

GameFeatures features_of(const DecidingGame& best);

// Tells libFuzzer of them.
void report_game(const DecidingGame& best);

}  // namespace pincheck::fuzz

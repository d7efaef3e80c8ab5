#include "fuzz/target/feedback.hpp"

#include <array>
#include <cstdint>

namespace pincheck::fuzz {
namespace {

// libFuzzer clears this section before each input, and counts each byte that is set as a feature.
struct alignas(64) Counters {
  std::array<std::uint8_t, game_feature_count> features;
};

__attribute__((used, retain, section("__libfuzzer_extra_counters"))) Counters counters;

template <typename Set>
void mark_features(const DecidingGame& best, Set& set) {
  constexpr int pairs = rule_event_count * rule_event_count;
  for (std::size_t index = 1; index < best.events.size(); ++index) {
    const RuleEvent event = best.events[index];
    set[(event.is_immediate ? pairs : 0) + best.events[index - 1].id * rule_event_count +
        event.id] = true;
  }
  for (int index = 0; index < measure_count; ++index)
    set[2 * pairs + single_feature(Measure{index}, best.measures.values[index])] = true;
}

}  // namespace

DecidingGame::DecidingGame(const Board& board, Start start)
    : game{board, start},
      walk(walk_of(game)),
      measures(measures_of(game, walk)),
      events(rule_events_of(game, walk)) {}

GameFeatures features_of(const DecidingGame& best) {
  GameFeatures features;
  mark_features(best, features);
  return features;
}

void report_game(const DecidingGame& best) { mark_features(best, counters.features); }

}  // namespace pincheck::fuzz

#include "fuzz/target/feedback.hpp"

#include <array>
#include <cstdint>

#include "harness/generators/games/archive.hpp"
#include "harness/generators/rule_events.hpp"

namespace pincheck::fuzz {
namespace {

// libFuzzer clears this section before each input, and counts each byte that is set as a feature.
struct alignas(64) Counters {
  // By whether an empty cell lay between the two events.
  std::array<std::array<std::array<std::uint8_t, rule_event_count>, rule_event_count>, 2>
      event_pairs;
  // Pairs of measures would swell the corpus, so they are left to the mutator's explorer.
  std::array<std::uint8_t, single_feature_count> measures;
};

__attribute__((used, retain, section("__libfuzzer_extra_counters"))) Counters counters;

}  // namespace

void report_game(const Game& game, const Walk& walk, const Measures& measures) {
  const std::vector<RuleEvent> events = rule_events_of(game, walk);
  for (std::size_t index = 1; index < events.size(); ++index) {
    counters
        .event_pairs[events[index].is_immediate ? 1 : 0][events[index - 1].id][events[index].id] =
        1;
  }
  for (int index = 0; index < measure_count; ++index)
    counters.measures[single_feature(Measure{index}, measures.values[index])] = 1;
}

}  // namespace pincheck::fuzz

#include "fuzz/target/feedback.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "harness/generators/rule_events.hpp"

namespace pincheck::fuzz {
namespace {

constexpr int magnitudes = 72;

// libFuzzer clears this section before each input, and counts each byte that is set as a feature.
struct alignas(64) Counters {
  // By whether an empty cell lay between the two events.
  std::array<std::array<std::array<std::uint8_t, rule_event_count>, rule_event_count>, 2>
      event_pairs;
  std::array<std::uint8_t, magnitudes> steps;
  std::array<std::uint8_t, magnitudes> score;
  std::array<std::uint8_t, magnitudes> size;
  // Of the step bound.
  std::array<std::uint8_t, 17> sixteenths;
};

__attribute__((used, retain, section("__libfuzzer_extra_counters"))) Counters counters;

// Four classes to each power of two.
int magnitude_of(unsigned value) {
  const int shift = std::max(0, static_cast<int>(std::bit_width(value)) - 3);
  return 4 * shift + static_cast<int>(value >> shift);
}

}  // namespace

void report_game(const Board& board, Start start) {
  const std::vector<RuleEvent> events = rule_events_of(board, start);
  for (std::size_t index = 1; index < events.size(); ++index) {
    counters
        .event_pairs[events[index].is_immediate ? 1 : 0][events[index - 1].id][events[index].id] =
        1;
  }
  const Outcome outcome = reference::play(board, start);
  counters.steps[magnitude_of(outcome.steps)] = 1;
  counters.score[magnitude_of(outcome.score)] = 1;
  counters.size[magnitude_of(board.size())] = 1;
  counters.sixteenths[16 * outcome.steps / step_bound(board.size())] = 1;
}

}  // namespace pincheck::fuzz

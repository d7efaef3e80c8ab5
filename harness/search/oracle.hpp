// Where right answers come from. The oracle is never the subject.
#pragma once

#include <cstdint>

#include "harness/subjects/subject.hpp"

namespace pincheck {

// How many steps the reference may take on one board. When they run out, or the deadline passes,
// the starts played so far are the sample; a larger effort plays the same ones first.
namespace effort {
inline constexpr std::int64_t quick = 60'000;
inline constexpr std::int64_t thorough = 20'000'000;
// Every start of any judge-legal board.
inline constexpr std::int64_t complete = 2'000'000'000;
}  // namespace effort

struct PlayedGame {
  Start start;
  Outcome outcome;

  bool operator==(const PlayedGame&) const = default;
};

struct ReferenceGames {
  std::vector<PlayedGame> games;
  bool is_sample = false;
  // Of equal games, the first in reading order.
  Best best;
};

ReferenceGames reference_games(const Board& board, std::int64_t effort,
                               const Deadline& deadline = {});

// The same, but a sample also holds every start that anybody takes for the best.
ReferenceGames reference_games(const Board& board, std::int64_t effort, const Answer& answer,
                               const Traits& subject, const Deadline& deadline = {});

// The table engine's answer: the fast oracle for every subject but itself.
Best fast_answer(const Board& board);

// For a report: the reference's answer. If the table engine may help, it saves the reference from
// playing every start of a large board.
Best right_answer(const Board& board, bool may_use_table_engine, const Deadline& deadline = {});

}  // namespace pincheck

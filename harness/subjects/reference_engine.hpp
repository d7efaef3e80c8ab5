// The reference is the oracle everywhere else. Here it is a subject too.
#pragma once

#include "board/legality.hpp"
#include "harness/subjects/in_process.hpp"
#include "reference/reference.hpp"

namespace pincheck {

inline InProcess reference_engine() {
  const auto answer_board = [](const Board& board) {
    Answer answer;
    answer.outcomes.emplace().reset(board.size());
    for (const Start start : reference::all_starts(board)) {
      const Outcome outcome = (*answer.outcomes)[start] = reference::play(board, start);
      answer.score = std::max<long long>(answer.score, outcome.score);
    }
    return answer;
  };
  return {{.name = "the reference engine", .domain = {.max_size = judge_max_size}},
          View::every_start,
          [=](const Deadline&) { return answer_board; }};
}

}  // namespace pincheck

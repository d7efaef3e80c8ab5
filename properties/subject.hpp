// A subject is something that answers boards. These are the ones that live in this process; an
// outside program is checked by harness/program.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "board/game.hpp"
#include "reference/reference.hpp"

namespace pincheck {

// How much of its work a subject is asked to show.
enum class View { every_start, maximum_only };

// The score of a start that the subject never played.
inline constexpr int not_played = -1;

struct Reply {
  // The start may be left out.
  Best best;
  // Valid until the session's next answer. Null if the subject shows only its maximum. A subject
  // that does not count steps leaves them at 0.
  const Outcomes* outcomes = nullptr;
};

// One run of a subject over a list of cases. State may carry from case to case, as in a process.
class Session {
 public:
  virtual ~Session() = default;

  // May throw, which is a failure of the subject.
  virtual Reply answer(const Board& board, View view) = 0;

  // The ball after each step of a game on the board last answered; empty if that cannot be told.
  virtual std::vector<reference::Ball> trace(Start) { return {}; }
};

struct Subject {
  std::string name;
  std::function<std::unique_ptr<Session>()> open;
  // The largest board that it answers in reasonable time.
  int max_size = max_board_size;
};

Subject table_engine();
Subject reference_engine();

}  // namespace pincheck

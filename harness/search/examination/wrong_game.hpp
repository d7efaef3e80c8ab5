#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck {

// The game that is to blame for a failure on a board.
struct WrongGame {
  enum class How {
    scored_wrongly,
    skipped,
    scored_low_or_skipped,
    never_ends,
    breaks_down,
    false_start
  };

  Start start;
  How how = How::scored_wrongly;
  // The subject's own, if it shows that or a slip accounts for it.
  Path path;
};

// As stored in findings, in the order of How.
inline constexpr std::array<std::string_view, 6> wrong_game_names{
    "scored-wrongly", "skipped",     "scored-low-or-skipped",
    "never-ends",     "breaks-down", "false-start"};

}  // namespace pincheck

#pragma once

#include <pincheck/pincheck.hpp>

#include "harness/subjects/in_process.hpp"

// What add_engine.cmake writes into a source of each program. A path is empty if there is none.
// harness/subjects/process/engine_builds.hpp has the form of the description.
extern const char* const pincheck_description;
extern const char* const pincheck_regressions;
extern const char* const pincheck_known_boards;
extern const bool pincheck_has_own_tests;

namespace pincheck {

Rows rows_of(const Board& board);

// The functions that PINCHECK_ENGINE and PINCHECK_GAME name, as a subject.
InProcess own_engine(bool plays_games = true);

struct OwnProperty {
  std::string suite;
  std::string name;
  const char* file = nullptr;
  int line = 0;
  // Inconclusive if it discards the board.
  std::function<Verdict(const Board&)> try_on;

  std::string full_name() const { return suite + '.' + name; }
};

// Those of PINCHECK_PROPERTY. The list is complete once main has begun.
std::vector<OwnProperty>& own_properties();

// Answers solve_flag, with the flag that follows it, if any.
[[noreturn]] void serve_own_engine(std::span<char* const> words);

// Answers describe_flag.
void describe_own_engine();

}  // namespace pincheck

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
InProcess own_engine();

// Answers describe_flag.
void describe_own_engine();

}  // namespace pincheck

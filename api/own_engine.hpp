#pragma once

#include <pincheck/pincheck.hpp>

#include "harness/subjects/in_process.hpp"

// What add_engine.cmake writes into a source of each program. A path is empty if there is none.
extern const char* const pincheck_compiler;
extern const char* const pincheck_flags;
extern const char* const pincheck_sanitized_flags;
extern const char* const pincheck_sanitized_program;
extern const char* const pincheck_regressions;
extern const bool pincheck_has_own_tests;

namespace pincheck {

Rows rows_of(const Board& board);

// The functions that PINCHECK_ENGINE and PINCHECK_GAME name, as a subject.
InProcess own_engine();

}  // namespace pincheck

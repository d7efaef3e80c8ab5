// How code that is linked into another program becomes a Program: both sides of it.
#pragma once

#include "harness/subjects/in_process.hpp"

namespace pincheck {

// The flag that makes a fuzz target, or a user's test program, call serve_as_solution().
inline constexpr std::string_view solve_flag = "--pincheck-solve";

// One of these may follow it. With the first, no single game is asked for. With the second, the
// user's own properties are tried in the engine's place: all, or the one whose name follows.
inline constexpr std::string_view answers_only_flag = "--pincheck-answers-only";
inline constexpr std::string_view properties_flag = "--pincheck-properties=";

// Answers the cases on standard input, then ends the process. The judge's format has no place for a
// wrong game, a broken property or a discarded board, so each gets a note before its answer.
[[noreturn]] void serve_as_solution(const InProcess& code);

// Adds to the run what the notes in that output say. A wrong game counts only if the reference
// bears it out.
void read_notes(std::string_view output, std::span<const Board> cases, Run& run);

}  // namespace pincheck

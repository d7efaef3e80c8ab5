// How code that is linked into another program becomes a Program: both sides of it.
#pragma once

#include "harness/subjects/in_process.hpp"

namespace pincheck {

// The flag that makes a fuzz target, or a user's test program, call serve_as_solution().
inline constexpr std::string_view solve_flag = "--pincheck-solve";

// Answers the cases on standard input, then ends the process. The judge's format has no place for a
// single game, so a wrong one ends it with a line on standard error.
[[noreturn]] void serve_as_solution(const InProcess& code);

// The game that such a line blames in the case at that index, if the reference bears it out.
std::optional<Failure> wrong_game_in(std::string_view errors, std::span<const Board> cases,
                                     std::size_t index);

}  // namespace pincheck

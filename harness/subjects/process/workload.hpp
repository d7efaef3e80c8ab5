// What some cases ask of a program, counted by playing them.
#pragma once

#include <array>

#include "harness/subjects/subject.hpp"

namespace pincheck {

// What a right solution may spend its work on, besides moving the ball.
enum class Expense {
  cases,
  cells,
  hits,
  // Copying or clearing the board for each game.
  cells_per_game,
  // Searching the board for a wormhole's twin.
  cells_per_wormhole_game,
  // Searching a list of the places that the game has visited.
  steps_per_step,
};

inline constexpr std::size_t expense_count = 6;

inline constexpr int max_small_workload_size = 24;

struct Workload {
  // In steps of the ball, with reading counted in. Small and large boards go at different speeds.
  double small = 0;
  double large = 0;
  // Of the large boards.
  int largest_size = 0;
  std::array<double, expense_count> expenses{};

  double& operator[](Expense expense) { return expenses[static_cast<std::size_t>(expense)]; }
  double operator[](Expense expense) const { return expenses[static_cast<std::size_t>(expense)]; }
};

// The table engine plays the games, unless it is the subject: then only the cells count.
Workload workload_of(std::span<const Board> cases, const Traits& subject);

}  // namespace pincheck

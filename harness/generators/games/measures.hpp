// What a game does, in a few numbers that follow from the rules.
#pragma once

#include "harness/generators/games/walk.hpp"

namespace pincheck {

enum class Measure {
  // These add up along the way, and count the way home too.
  steps,
  score,
  hits_on_block_1,
  hits_on_block_2,
  hits_on_block_3,
  hits_on_block_4,
  wormhole_passes,
  // Steps into a cell that the ball has crossed before.
  revisits,
  steps_along_the_edge,

  // These only grow along the way out.
  pairs_used,
  passes_of_one_pair,
  wormholes_in_a_row,
  // In rows or columns, from a wormhole to its twin.
  longest_jump,
  // Empty cells in a line.
  longest_run,
  // With no empty cell between them.
  hits_in_a_row,
  turns_the_same_way,
  turns_before_a_wormhole,
  turns_between_wormholes,

  // These tell games apart, and have no extreme worth seeking.
  size,
  start_row,
  start_column,
  start_heading,
  // On how many of the board's edges it lies.
  start_edges,
  finish,
  finish_heading,
};

inline constexpr int measure_count = static_cast<int>(Measure::finish_heading) + 1;

// The measures up to this one count something, so that more is rarer.
inline constexpr int counting_measures = static_cast<int>(Measure::size);

class Measures {
 public:
  int operator[](Measure measure) const { return values[static_cast<int>(measure)]; }
  int& operator[](Measure measure) { return values[static_cast<int>(measure)]; }

  std::array<int, measure_count> values{};
};

Measures measures_of(const Game& game, const Walk& walk);

// The first visit by which the way out has reached that count, if it ever does.
std::optional<std::size_t> visit_that_reaches(const Game& game, const Walk& walk, Measure measure,
                                              int count);

// The steps that a plain solution takes on an isolated game's board, reading included.
double cost_of(const Measures& measures);

}  // namespace pincheck

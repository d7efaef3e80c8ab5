// What holds on every board, each stated once. RapidCheck's properties, the fuzz target and the
// check of a file all go through this list. Most laws check one engine without the other, so a
// mistake that both share still shows.
#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck {

// The reference can play every start of such a board many times over.
inline constexpr int max_law_size = 10;

struct Law {
  // Of its test: "Suite.Name".
  std::string name;
  // How the subject, or the reference, breaks it on that board. Throws Breakdown if the subject
  // gives no answer.
  std::function<std::optional<Failure>(Subject&, const Board&)> try_on;
  bool needs_a_small_board = true;
};

// All but those of the suite BestGame need a subject that shows every start.
std::span<const Law> all_laws();

// The first that is broken on a small board.
std::optional<Failure> broken_law(Subject& subject, const Board& board);

// The boards that the laws compare a board with.
Input images_of(const Board& board);

}  // namespace pincheck

// What holds on every board. Each law is stated once, as a user states a PINCHECK_PROPERTY, and is
// then a RapidCheck property, a part of the fuzz target and a check of any file. Most laws check
// one engine without the other, so a mistake that both share still shows.
#pragma once

#include "harness/subjects/process/own_files.hpp"
#include "harness/subjects/subject.hpp"

namespace pincheck {

// The reference can play every start of such a board many times over.
inline constexpr int max_law_size = 10;

enum class Boards { small, of_any_size };

struct Law {
  // Of its test: "Suite.Name".
  std::string name;
  Place place;
  Boards boards = Boards::small;
  // How the subject, or the reference, breaks it on that board. Throws Breakdown if the subject
  // gives no answer.
  std::function<std::optional<Failure>(Subject&, const Board&)> try_on;
};

// All but those of the suite BestGame need a subject that shows every start.
std::span<const Law> all_laws();

// The first that is broken on a small board.
std::optional<Failure> broken_law(Subject& subject, const Board& board);

// The boards that the laws compare a board with.
Input images_of(const Board& board);

}  // namespace pincheck

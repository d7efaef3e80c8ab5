#pragma once

#include "explain/exercise.hpp"

namespace pincheck {

// A tiny judge-legal board that is built around one short game.
struct Question {
  Board board;
  int answer = 0;
  Exercise exercise;
};

// Always the same. They take the situations in turns, so that the first few hundred test them all,
// and each is tested among different walls, squares and black holes, any of which may be broken.
std::span<const Question> all_questions();

}  // namespace pincheck

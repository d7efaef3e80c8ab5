// Tests your own engine. Put PINCHECK_ENGINE(your_function) into one source file, outside any
// namespace, and give that file to pincheck_add_engine() in CMake.
#pragma once

#include <vector>

namespace pincheck {

// A judge-legal board: rows[row][column] is a number from -1 to 10.
using Rows = std::vector<std::vector<int>>;

// Defined by PINCHECK_ENGINE.
int answer_with_own_engine(Rows& rows);

}  // namespace pincheck

// `function` takes a pincheck::Rows, by value or by reference, and returns the board's answer.
#define PINCHECK_ENGINE(function) \
  int pincheck::answer_with_own_engine(::pincheck::Rows& rows) { return (function)(rows); }

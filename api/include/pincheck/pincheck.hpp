// Tests your own engine. Put PINCHECK_ENGINE(your_function) into one source file, outside any
// namespace, and give that file to pincheck_add_engine() in CMake.
#pragma once

#include <vector>

namespace pincheck {

// A judge-legal board: rows[row][column] is a number from -1 to 10.
using Rows = std::vector<std::vector<int>>;

// The way that a ball leaves its start. Up is towards row 0.
enum class Direction { up, down, left, right };

// Defined by the macros below.
int answer_with_own_engine(Rows& rows);
int score_with_own_engine(const Rows& rows, int row, int column, Direction direction);
extern const char* const own_engine_file;
extern const int own_engine_line;
extern const char* const own_engine_name;
extern const char* const own_game_name;

}  // namespace pincheck

// `function` takes a pincheck::Rows, by value or by reference, and returns the board's answer.
#define PINCHECK_ENGINE(function)                          \
  const char* const pincheck::own_engine_file = __FILE__;  \
  const int pincheck::own_engine_line = __LINE__;          \
  const char* const pincheck::own_engine_name = #function; \
  int pincheck::answer_with_own_engine(::pincheck::Rows& rows) { return (function)(rows); }

// Optional. `function` takes the rows, the row and the column of an empty cell, and a
// pincheck::Direction, and returns the score of that one game.
#define PINCHECK_GAME(function)                                                          \
  const char* const pincheck::own_game_name = #function;                                 \
  int pincheck::score_with_own_engine(const ::pincheck::Rows& rows, int row, int column, \
                                      ::pincheck::Direction direction) {                 \
    return (function)(rows, row, column, direction);                                     \
  }

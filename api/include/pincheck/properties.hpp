// For the files that pincheck_add_engine() takes after TESTS: GoogleTest, RapidCheck, boards to
// draw, and the right answers.
#pragma once

// RapidCheck's GoogleTest header needs GoogleTest's before it.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <pincheck/pincheck.hpp>

namespace pincheck {

// Boards from the generators that pincheck itself uses. They shrink to smaller judge-legal boards,
// which may be below `min_size`. Throws std::invalid_argument for sizes outside the judge's.
rc::Gen<Rows> legal_boards(int min_size = 5, int max_size = 100);

// Both throw std::invalid_argument unless the rows are a board, and the start an empty cell.
int reference_answer(const Rows& rows);
int reference_score(const Rows& rows, int row, int column, Direction direction);

// Tries the PINCHECK_PROPERTY "Suite.Name" on one board, or each of them, in this process. A board
// that RC_PRE passes over is a success.
testing::AssertionResult properties_hold(const Rows& rows, const std::string& name = "");

// For the macro below.
bool add_own_property(const char* suite, const char* name, const char* file, int line,
                      void (*body)(const Rows&));

}  // namespace pincheck

// What must hold on every judge-legal board, which the body gets as `const pincheck::Rows& rows`:
//
//   PINCHECK_PROPERTY(MyEngine, IsNeverNegative, rows) { RC_ASSERT(best_score(rows) >= 0); }
//
// It is the test Suite.Name of the test program, and a part of the fuzz target. It runs in other
// processes, so it may crash or hang. RC_PRE passes a board over.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define PINCHECK_PROPERTY(Suite, Name, rows)                                                       \
  static void pincheck_property_##Suite##_##Name(const ::pincheck::Rows&);                         \
  [[maybe_unused]] static const bool pincheck_has_##Suite##_##Name = ::pincheck::add_own_property( \
      #Suite, #Name, __FILE__, __LINE__, pincheck_property_##Suite##_##Name);                      \
  static void pincheck_property_##Suite##_##Name([[maybe_unused]] const ::pincheck::Rows& rows)
// NOLINTEND(bugprone-macro-parentheses)

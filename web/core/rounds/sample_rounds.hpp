// What the tests of rounds and of pastes share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "harness/search/oracle.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "web/core/rounds/rounds.hpp"

namespace pincheck::web {

inline const Suites& suites() {
  const auto read = [](const char* name) {
    return read_cases(read_file(fs::path(PINCHECK_SOURCE_DIR) / "corpus/suite" / name));
  };
  static const Suites both{read("input.txt"), read("small-input.txt")};
  return both;
}

inline Rounds fresh_rounds() {
  static const Rounds fresh(suites());
  return fresh;
}

inline std::string right_output(const Input& cases, int first_number = 1) {
  std::string text;
  for (const Board& board : cases) text += answer_line(first_number++, fast_answer(board).score);
  return text;
}

inline bool says(const Assessment& assessment, const std::string& id) {
  return std::ranges::count(assessment.remarks, say(id)) > 0;
}

inline std::string refusal_of(Rounds& rounds, std::string_view output) {
  const Input before = rounds.cases();
  try {
    rounds.take(output);
  } catch (const UsageError& error) {
    EXPECT_TRUE(rounds.cases() == before);
    return error.sentence().id();
  }
  return "";
}

}  // namespace pincheck::web

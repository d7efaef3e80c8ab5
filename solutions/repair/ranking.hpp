// Puts the likely edits first, by what is known of the failure.
#pragma once

#include <functional>

#include "board/board.hpp"
#include "harness/subjects/verdict.hpp"
#include "solutions/repair/edit.hpp"
#include "solutions/repair/syntax.hpp"

namespace pincheck::repair {

// How a place in the source took part in the runs.
struct Involvement {
  bool ran_on_the_failing_input = true;
  // The shares of the other failing inputs, and of the passing ones, on which it ran.
  double of_failing = 1;
  double of_passing = 1;
};

struct Evidence {
  const Input& input;
  const Failure& failure;
  // By their names in reports.
  std::vector<std::string> broken_rules;
  std::function<Involvement(const Node&)> involvement_of;
};

void rank(std::vector<Edit>& edits, const Syntax& syntax, const Evidence& evidence);

}  // namespace pincheck::repair

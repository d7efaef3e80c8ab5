// Puts the likely edits first, by what is known of the failure.
#pragma once

#include "board/board.hpp"
#include "harness/subjects/verdict.hpp"
#include "solutions/repair/edit.hpp"
#include "solutions/repair/syntax.hpp"

namespace pincheck::repair {

struct Evidence {
  const Input& input;
  const Failure& failure;
  // By their names in reports.
  std::vector<std::string> broken_rules;
};

void rank(std::vector<Edit>& edits, const Syntax& syntax, const Evidence& evidence);

}  // namespace pincheck::repair

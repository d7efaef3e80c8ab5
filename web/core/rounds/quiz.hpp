// Chooses the questions that best tell the theories apart, and those that may stop a program last.
#pragma once

#include "web/core/rounds/theories.hpp"

namespace pincheck::web {

// At most `count` that are new. If the program may hold its output back, so that a breakdown would
// lose every answer, only as many as it is likely to get through.
Input quiz_for(const Record& record, const Evidence& evidence, std::span<const Theory> theories,
               std::size_t count);

}  // namespace pincheck::web

#pragma once

#include "properties/subject.hpp"

namespace pincheck::fuzz {

// Acts as a solution: answers the cases on standard input, then ends the process. This is how code
// that may crash or hang gets minimized, like any outside program.
[[noreturn]] void serve_as_solution(const Subject& subject);

}  // namespace pincheck::fuzz

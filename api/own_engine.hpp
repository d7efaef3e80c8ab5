#pragma once

#include "harness/subjects/in_process.hpp"

namespace pincheck {

// The function that PINCHECK_ENGINE names, as a subject.
InProcess own_engine();

}  // namespace pincheck

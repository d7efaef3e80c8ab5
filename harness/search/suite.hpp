#pragma once

#include "board/board.hpp"

namespace pincheck {

// At most 50 judge-legal cases, small ones first, that expose every catalogued fault through the
// answers alone: each as often as there is room for, and with many rule events besides.
Input build_suite();

}  // namespace pincheck

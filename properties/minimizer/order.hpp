#pragma once

#include "board/board.hpp"

namespace pincheck {

// The one meaning of "smaller": fewer cases; then a smaller sum of N; then fewer pieces; then
// lower tile numbers; then pieces earlier in reading order. It is a strict total order, so
// minimizing ends, and equal searches end at equal boards.
bool is_simpler(const Input& one, const Input& other);

}  // namespace pincheck

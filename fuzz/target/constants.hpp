// The constants that somebody's own engine compares with. Its target is linked so that the
// compiler's calls for comparisons come here: libFuzzer's own handling would cost six times the
// run, and looks for constants among the bytes, where no score or count is.
#pragma once

#include <span>

namespace pincheck::fuzz {

// Those so far that a measure of a game could reach.
std::span<const int> compared_constants();

}  // namespace pincheck::fuzz

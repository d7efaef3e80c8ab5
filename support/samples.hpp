// For tests that have more samples than a quick run has time for. The nightly run takes them all.
#pragma once

#include <cstdlib>

namespace pincheck {

inline bool takes_full_samples() { return std::getenv("PINCHECK_FULL_SAMPLES") != nullptr; }

}  // namespace pincheck

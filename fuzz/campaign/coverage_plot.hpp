#pragma once

#include <span>
#include <string>

#include "fuzz/campaign/records.hpp"

namespace pincheck {

// An SVG of features over time, with a line for each run. Time is on a log scale, since most
// features are found at once.
std::string plot_coverage(std::span<const fuzz::Ledger> ledgers);

}  // namespace pincheck

// The catalogue's chapters, a file each.
#pragma once

#include <vector>

#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/faults/model.hpp"

namespace pincheck::faults {

using Planter = std::function<void(Rules&)>;

std::vector<Fault> wormhole_faults();
std::vector<Fault> bounce_faults();
std::vector<Fault> start_and_ending_faults();
std::vector<Fault> limit_faults();
std::vector<Fault> leftover_faults();
std::vector<Fault> correct_variants();

}  // namespace pincheck::faults

// What the status and the page both say of a campaign.
#pragma once

#include "fuzz/campaign/status.hpp"

namespace pincheck::fuzz {

// "open", "fixed" or "reopened".
std::string state_of(const StoredFinding& finding);

// "34 hits, first seen ..., last ...".
std::string describe(const Hits& hits);

// "120 edges, 4,312 features; none new for 3 min".
std::string describe_coverage(const Status& status);

// When the next feature is due. It is worded so that nobody takes it for the chance of a bug.
std::string describe_forecast(const Status& status);

}  // namespace pincheck::fuzz

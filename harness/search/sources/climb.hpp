// Climbs towards the extremes of the subject's own quantities: it runs one board at a time, keeps
// each that sets a record, and edits those.
#pragma once

#include "harness/search/records.hpp"
#include "harness/search/sources/source.hpp"

namespace pincheck {

// The records change between its turns only. Whenever `earlier` has a board, that takes the place
// of every other new one.
Source climb(std::string name, const std::shared_ptr<Records>& records, Random random,
             const CheckOptions& options, Draw earlier = {});

// Each large board that holds a record once, the latest first, and then others like them. An array
// that such a board overruns shows under sanitizers; an entry that a full table has lost shows only
// if it decides the answer.
Draw extremes_and_variations(std::shared_ptr<const Records> records, Random random);

}  // namespace pincheck

#pragma once

#include "explain/examination.hpp"
#include "web/core/rounds/theories.hpp"

namespace pincheck::web {

// What to run once something has failed. Empty if a further round would tell nothing new.
Input next_round(const Record& record, const Evidence& evidence, std::span<const Theory> theories,
                 const std::optional<Examination>& examination);

}  // namespace pincheck::web

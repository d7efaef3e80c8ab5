// Decides which rules are so surely broken that they may be named.
#pragma once

#include "explain/examination.hpp"
#include "web/core/rounds/theories.hpp"

namespace pincheck::web {

// Nothing if there is none. It calls no rule sound, since that takes hundreds of boards.
std::optional<Examination> examination_of(const Record& record, const Evidence& evidence,
                                          std::span<const Theory> theories);

// Some case has failed in or after the round in which the leftover's board was right alone. If none
// has, the visitor may have mended the program in between.
bool has_recurred(const Record& record, const SeenCase& leftover);

}  // namespace pincheck::web

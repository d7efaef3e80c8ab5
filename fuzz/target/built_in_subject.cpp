#include "fuzz/target/differential.hpp"
#include "properties/faults/catalogue.hpp"

namespace pincheck::fuzz {

TargetSubject target_subject(std::string_view fault) { return {subject_named(fault)}; }

}  // namespace pincheck::fuzz

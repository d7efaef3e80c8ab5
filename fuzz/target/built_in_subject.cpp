#include "fuzz/target/differential.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck::fuzz {

InProcess target_subject(std::string_view fault) { return subject_named(fault); }

Toolchain target_toolchain() { return {"C++", __VERSION__, "-fsanitize=address,undefined"}; }

}  // namespace pincheck::fuzz

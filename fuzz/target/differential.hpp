// The differential target's libFuzzer entry points are in differential.cpp. A program that links
// them says here what they test.
#pragma once

#include <string_view>

#include "harness/subjects/in_process.hpp"

namespace pincheck::fuzz {

// `fault` is empty unless --fault was given.
InProcess target_subject(std::string_view fault);

// A user's own properties, as a subject that fails where one is broken.
std::optional<InProcess> target_properties();

// Answers describe_flag.
void describe_target();

}  // namespace pincheck::fuzz

// The differential target's libFuzzer entry points are in differential.cpp. A program that links
// them says here what they test.
#pragma once

#include <string_view>

#include "properties/subject.hpp"

namespace pincheck::fuzz {

struct TargetSubject {
  Subject subject;
  // Somebody's own engine: it gets only judge-legal boards, and may keep state between sessions.
  bool is_foreign = false;
};

// `fault` is empty unless --fault was given.
TargetSubject target_subject(std::string_view fault);

}  // namespace pincheck::fuzz

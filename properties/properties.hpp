// Our own properties: that the engines agree, and each of the laws. They need no GoogleTest, so
// the test program and crosscheck's workers run the same list.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "harness/subjects/process/own_files.hpp"

namespace pincheck {

struct Property {
  // "Suite.Name".
  std::string name;
  Place place;
  // One test of RapidCheck's, on what setup() holds.
  std::function<void()> test;
};

std::span<const Property> all_properties();

}  // namespace pincheck

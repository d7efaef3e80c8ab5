#pragma once

#include "harness/findings/report/results.hpp"

namespace pincheck {

// What was said beside the verdict, a line each.
struct Asides {
  std::vector<std::string> remarks;
  std::vector<std::string> warnings;
};

// One test suite, named after the command.
std::string to_junit(const std::string& command, std::span<const TestCase> tests, Seconds time,
                     const Asides& asides);

}  // namespace pincheck

#pragma once

#include <cstdint>
#include <string>

namespace pincheck {

// How a GoogleTest program's properties are steered from outside. The defaults are fixed and quick.
struct TestSettings {
  // PINCHECK_SEED.
  std::uint64_t seed = 1;
  // PINCHECK_EFFORT multiplies the number of tests.
  int effort = 1;

  // Throws UsageError for a value that is no number.
  static TestSettings from_environment();

  // Runs one test of this program again, with these settings.
  std::string replay_command(const std::string& suite, const std::string& test) const;
};

}  // namespace pincheck

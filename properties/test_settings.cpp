#include "properties/test_settings.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck {

TestSettings TestSettings::from_environment() {
  TestSettings settings;
  if (const char* seed = std::getenv("PINCHECK_SEED"))
    settings.seed = parse_number(seed, "PINCHECK_SEED", 0, UINT64_MAX);
  if (const char* effort = std::getenv("PINCHECK_EFFORT"))
    settings.effort = static_cast<int>(parse_number(effort, "PINCHECK_EFFORT", 1, 1'000'000));
  return settings;
}

std::string TestSettings::replay_command(const std::string& suite, const std::string& test) const {
  return fmt::format("PINCHECK_SEED={} PINCHECK_EFFORT={} {} --gtest_filter={}", seed, effort,
                     shell_command(Words{fs::read_symlink("/proc/self/exe")}),
                     shell_command(Words{suite + '.' + test}));
}

}  // namespace pincheck

#include "fuzz/target/constants.hpp"

#include <array>
#include <cstdint>

#include "harness/generators/games/explorer.hpp"

namespace pincheck::fuzz {
namespace {

// Plain arrays, since an engine may compare before any constructor has run.
constexpr int limit = step_bound(judge_max_size) + 1;
std::array<bool, limit> is_listed;
std::array<int, limit> constants;
int count = 0;

void note(std::uint64_t value) {
  if (value >= limit || is_listed[value]) return;
  is_listed[value] = true;
  if (is_worth_seeking(static_cast<int>(value))) constants[count++] = static_cast<int>(value);
}

}  // namespace

std::span<const int> compared_constants() { return std::span(constants).first(count); }

extern "C" {

#define COMPARISONS_OF(bytes, type)                           \
  void __wrap___sanitizer_cov_trace_cmp##bytes(type, type) {} \
  void __wrap___sanitizer_cov_trace_const_cmp##bytes(type fixed, type) { note(fixed); }

COMPARISONS_OF(1, std::uint8_t)
COMPARISONS_OF(2, std::uint16_t)
COMPARISONS_OF(4, std::uint32_t)
COMPARISONS_OF(8, std::uint64_t)

// The cases follow their count and their width.
void __wrap___sanitizer_cov_trace_switch(std::uint64_t, const std::uint64_t* cases) {
  for (const std::uint64_t value : std::span(cases + 2, cases[0])) note(value);
}
}

}  // namespace pincheck::fuzz

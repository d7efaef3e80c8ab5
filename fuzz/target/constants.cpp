#include "fuzz/target/constants.hpp"

#include <array>
#include <cstdint>
#include <utility>

#include "harness/generators/games/explorer.hpp"

namespace pincheck::fuzz {
namespace {

// Plain arrays, since an engine may compare before any constructor has run.
constexpr int limit = step_bound(judge_max_size) + 1;
std::array<bool, limit> is_noted;
std::array<bool, limit> is_listed;
std::array<int, limit> constants;
int count = 0;

void list(int value) {
  if (!std::exchange(is_listed[value], true) && is_worth_seeking(value)) constants[count++] = value;
}

void note(std::uint64_t constant) {
  if (constant >= limit || is_noted[constant]) return;
  is_noted[constant] = true;
  for (const int value : meanings_of(static_cast<int>(constant))) list(value);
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

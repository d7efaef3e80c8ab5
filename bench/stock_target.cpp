// The baseline of bench/fuzz: the obvious target. Raw bytes are a board of N up to 100, and the
// reference plays every start. No mutator, no feedback but libFuzzer's own.
#include <cstdlib>

#include "fuzz/target/heartbeat.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/generators/edits.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck::fuzz {
namespace {

std::optional<InProcess> subject;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char* const* const* arguments) {
  const std::string fault =
      flag_value(Flags(*arguments, *count), protocol::fault_flag).value_or("");
  subject.emplace(subject_named(fault));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  Grid grid(1 + data[0] % 100);
  for (std::size_t cell = 0; cell + 1 < size && cell < grid.tiles().size(); ++cell) {
    grid.tiles()[cell] = tile_numbered(data[cell + 1] % 12 - 1);
  }
  const Input cases{without_lone_wormholes(std::move(grid))};
  if (!is_pass(check(*subject, cases, {.effort = effort::complete}).verdict)) std::abort();
  return 0;
}

}  // namespace pincheck::fuzz

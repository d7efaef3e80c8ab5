// Raw bytes into the text reader: it must not crash, its fast path must change nothing, and what it
// accepts must survive being written and read again. No input makes it take much memory.
#include <fmt/format.h>
#include <sanitizer/allocator_interface.h>

#include <cstdlib>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "fuzz/target/heartbeat.hpp"

namespace pincheck::fuzz {
namespace {

struct Reading {
  Input cases;
  std::string error;

  bool operator==(const Reading&) const = default;
};

Reading read(std::string_view text, FastPath fast_path) {
  try {
    return {.cases = read_cases(text, fast_path)};
  } catch (const TextError& error) {
    return {.error = error.what()};
  }
}

thread_local bool is_reading = false;

void require(bool holds, std::string_view property) {
  if (holds) return;
  is_reading = false;
  fmt::print(stderr, "Assertion '{}' failed.\n", property);
  std::abort();
}

// libFuzzer's -malloc_limit_mb would bind its own list of inputs too.
constexpr std::size_t max_allocation = 1 << 20;

void limit_allocation(const volatile void*, std::size_t bytes) {
  if (is_reading) require(bytes <= max_allocation, "no allocation is over 1 MB");
}

std::optional<Heartbeat> heartbeat;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char* const* const* arguments) {
  heartbeat.emplace(Flags(*arguments, *count));
  __sanitizer_install_malloc_and_free_hooks(limit_allocation, [](const volatile void*) {});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  heartbeat->count_execution();
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  is_reading = true;
  const Reading reading = read(text, FastPath::on);
  require(reading == read(text, FastPath::off), "the fast path changes nothing");
  if (reading.error.empty()) {
    require(reading == read(to_text(reading.cases), FastPath::on),
            "what was read survives a round trip");
  } else {
    require(reading.error.starts_with("line "), "an error names its line");
  }
  is_reading = false;
  return 0;
}

}  // namespace pincheck::fuzz

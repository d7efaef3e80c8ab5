// Raw bytes into the text reader: it must not crash, its fast path must change nothing, and what it
// accepts must survive being written and read again. A campaign's -malloc_limit_mb bounds its
// memory.
#include <fmt/format.h>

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

void require(bool holds, std::string_view property) {
  if (holds) return;
  fmt::print(stderr, "Assertion '{}' failed.\n", property);
  std::abort();
}

std::optional<Heartbeat> heartbeat;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char* const* const* arguments) {
  heartbeat.emplace(Flags(*arguments, *count));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  heartbeat->count_execution();
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const Reading reading = read(text, FastPath::on);
  require(reading == read(text, FastPath::off), "the fast path changes nothing");
  if (reading.error.empty()) {
    require(reading == read(to_text(reading.cases), FastPath::on),
            "what was read survives a round trip");
  } else {
    require(reading.error.starts_with("line "), "an error names its line");
  }
  return 0;
}

}  // namespace pincheck::fuzz

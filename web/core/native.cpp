// Builds C and C++ in a browser: once, since that takes seconds. The worker's compiler adds the
// counter, the checks of bounds and the watcher to that one build.
#include "harness/subjects/source/dialect.hpp"
#include "web/core/widening.hpp"

namespace pincheck {
namespace {

constexpr Tariff tariff{
    .start = Seconds{0.002}, .tick = Seconds{4e-9}, .input_cell = Seconds{150e-9}};

}  // namespace

Built build_native(Workshop& workshop, const std::string& text, bool is_named_as_c) {
  const NativeCopy copy = put_native_copy(workshop, web::with_64_bit_longs(text), is_named_as_c);
  compile_first_build(workshop, copy, {copy.is_c ? "clang" : "clang++", copy.name}, {});
  const Launcher launcher = plain_launcher({"./solution"});
  return {.program = workshop.program_of(launcher, tariff),
          .watcher = {.launcher = [watched = workshop.housed(launcher)] { return watched; },
                      .slowdown = 3},
          .toolchains = {{Build::optimized, {copy.is_c ? "C" : "C++", "clang for WebAssembly"}}}};
}

}  // namespace pincheck

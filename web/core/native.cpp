// Builds C and C++ in a browser: once, since that takes seconds. The worker's compiler adds the
// counter, the checks of bounds and the watcher to that one build.
#include "solutions/dialect.hpp"
#include "support/errors.hpp"
#include "web/core/habits.hpp"
#include "web/core/widening.hpp"

namespace pincheck {
namespace {

constexpr CostModel costs{
    .start = Seconds{0.002}, .tick = Seconds{4e-9}, .input_cell = Seconds{150e-9}};

// One build may not name all that needs respelling, since the compiler stops at twenty errors.
constexpr int max_retries = 3;

Built build_text(BuildFolder& folder, const std::string& text, bool is_named_as_c) {
  const NativeCopy copy = put_native_copy(folder, text, is_named_as_c);
  compile_first_build(folder, copy, {copy.is_c ? "clang" : "clang++", copy.name},
                      {web::printf_argument_flag});
  const Launcher launcher = plain_launcher({"./solution"});
  return {.program = folder.program_of(launcher, costs),
          .watcher = {.launcher = [watched = folder.housed(launcher)] { return watched; },
                      .slowdown = 3},
          .toolchain = in_each_build({copy.is_c ? "C" : "C++", "clang for WebAssembly"})};
}

}  // namespace

Built build_native(BuildFolder& folder, const std::string& text, bool is_named_as_c) {
  std::string respelt = web::with_fitting_printf_arguments(web::with_64_bit_longs(text));
  for (int retries = 0; retries <= max_retries; ++retries) {
    try {
      return build_text(folder, respelt, is_named_as_c);
    } catch (const UsageError& error) {
      std::string next =
          web::without_clashes(web::with_cleared_arrays(respelt, error.log()), error.log());
      if (next == text) throw;
      if (next == respelt) break;
      respelt = std::move(next);
    }
  }
  // The respelling may be to blame; and if not, the complaint should quote the visitor's own text.
  return build_text(folder, text, is_named_as_c);
}

}  // namespace pincheck

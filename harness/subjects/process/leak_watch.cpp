#include "harness/subjects/process/leak_watch.hpp"

#include <array>
#include <cstring>
#include <utility>

extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();
extern "C" [[gnu::weak]] int __lsan_do_recoverable_leak_check();

namespace pincheck {
namespace {

// Buffers that are kept from call to call grow mostly at first.
constexpr Seconds time_for_first_looks{0.2};
constexpr double share_for_looks = 0.03;

std::size_t bytes_in_use() {
  return __lsan_do_recoverable_leak_check != nullptr ? __sanitizer_get_current_allocated_bytes()
                                                     : 0;
}

// A pointer that a finished call has left on the stack would pass for a live one.
[[gnu::noinline]] void wipe_dead_stack() {
  std::array<char, 1 << 16> dead;
  explicit_bzero(dead.data(), dead.size());
}

}  // namespace

void LeakWatch::before_a_call() { bytes_before_ = bytes_in_use(); }

bool LeakWatch::has_leaked() {
  is_suspicious_ |= bytes_in_use() > bytes_before_;
  return is_suspicious_ && spent_ < time_for_first_looks + share_for_looks * age_.elapsed() &&
         has_leaked_by_the_end();
}

bool LeakWatch::has_leaked_by_the_end() {
  if (!std::exchange(is_suspicious_, false)) return false;
  const Timer look;
  wipe_dead_stack();
  const bool has_found_one = __lsan_do_recoverable_leak_check() != 0;
  spent_ += look.elapsed();
  return has_found_one;
}

}  // namespace pincheck

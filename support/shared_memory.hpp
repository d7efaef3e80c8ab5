#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>
#include <type_traits>

#include "support/errors.hpp"

namespace pincheck {

// A value, with spare bytes after it, that a forked child writes and its parent reads, however
// the child ends.
template <typename Value>
class Shared {
  static_assert(std::is_trivially_copyable_v<Value>);

 public:
  explicit Shared(std::size_t spare_bytes) : bytes_(sizeof(Value) + spare_bytes) {
    void* memory = mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw_errno("cannot share memory with a worker");
    value_ = new (memory) Value();
  }
  Shared(const Shared&) = delete;
  Shared& operator=(const Shared&) = delete;
  ~Shared() { munmap(value_, bytes_); }

  Value* operator->() const { return value_; }
  char* spare() const { return reinterpret_cast<char*>(value_ + 1); }

 private:
  std::size_t bytes_;
  Value* value_;
};

}  // namespace pincheck

#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "engine/guards.hpp"

namespace pincheck::engine {

// An array that is reused from board to board and checks every index. Unlike a vector it is never
// initialized, so room for the worst case costs neither time nor memory until it is written.
template <typename T>
class Scratch {
 public:
  // Forgets the contents.
  void resize(std::size_t size) {
    // A move takes the items but leaves the capacity.
    if (!items_ || size > capacity_) {
      items_ = std::make_unique_for_overwrite<T[]>(size);
      capacity_ = size;
    }
    size_ = size;
  }

  T& operator[](std::size_t index) { return items_[checked(index, size_)]; }
  const T& operator[](std::size_t index) const { return items_[checked(index, size_)]; }

  std::span<T> all() { return {items_.get(), size_}; }

 private:
  std::unique_ptr<T[]> items_;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
};

}  // namespace pincheck::engine

#pragma once

#include <fcntl.h>

#include <array>

#include "support/descriptor.hpp"
#include "support/errors.hpp"

namespace pincheck {

// Both ends close on exec.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  Descriptor reader;
  Descriptor writer;
};

}  // namespace pincheck

// SIGINT, SIGTERM and SIGHUP only raise a flag. Long work polls it and unwinds, so that what was
// found is kept and children are ended.
#pragma once

namespace pincheck {

// Not a std::exception, so that no handler mistakes it for a failure of the subject.
struct Interrupted {};

void catch_interrupts();
bool interrupted();

inline void throw_if_interrupted() {
  if (interrupted()) throw Interrupted{};
}

}  // namespace pincheck

// Finds the loop that spins or the function that recurses, in one more run under a watcher from
// runtime/. The watcher lets the solution run for PINCHECK_WAIT_MS, and prints a line for each
// place that it then sees, or sees on the stack when that overflows:
//
//   pincheck: loop|recursion COUNT LINE FUNCTION
#pragma once

#include <functional>

#include "harness/subjects/process/program.hpp"

namespace pincheck {

struct Watcher {
  // Builds it. Nothing if the source cannot be built that way.
  std::function<std::optional<Launcher>()> launcher;
  // At most this many times slower than the program itself.
  int slowdown = 1;
  // Gives "LINE FUNCTION" for each place, or "" for a library's, if the watcher prints addresses.
  std::function<Words(const Words& addresses)> look_up;
};

// Where in its source a solution spins or recurses.
struct Whereabouts {
  std::string site;
  Sentence sentence;
};

// Nothing if the watcher saw neither before the deadline.
std::optional<Whereabouts> locate(const Watcher& watcher, Subject& program,
                                  std::span<const Board> cases, const Deadline& deadline);

}  // namespace pincheck

// What cmake/canary.cmake puts into its copies of the engine and the text reader.
#pragma once

#include <csignal>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include "board/game.hpp"

namespace pincheck::canary {

// PINCHECK_CANARY is "BLOCK HEADING WRONG-HEADING" in numbers, "segfault", "spin" or "leak"; or,
// for the reader, "overread" or "greed".
struct Fault {
  Fault() { std::istringstream(name) >> block >> heading >> wrong; }

  std::string name =
      std::getenv("PINCHECK_CANARY") != nullptr ? std::getenv("PINCHECK_CANARY") : "";
  int block = 0;
  int heading = -1;
  int wrong = 0;
};

inline const Fault fault;
inline char* volatile last_taken = nullptr;

inline void read(std::string_view text) {
  if (text.find(',') == std::string_view::npos) return;
  const std::vector<char> copy(text.begin(), text.end());
  if (fault.name == "overread") last_taken = last_taken + *(copy.data() + copy.size());
  if (fault.name == "greed") last_taken = std::vector<char>(2 << 20).data();
}

inline Heading turn(Tile tile, Heading heading, Heading right) {
  if (tile == Tile::upper_right && heading == Heading::right) {
    if (fault.name == "segfault") std::raise(SIGSEGV);
    if (fault.name == "leak") last_taken = new char[8];
    for (volatile bool spins = fault.name == "spin"; spins;) {
    }
  }
  return number_of(tile) == fault.block && index_of(heading) == fault.heading
             ? all_headings[fault.wrong]
             : right;
}

}  // namespace pincheck::canary

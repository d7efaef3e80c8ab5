// What cmake/canary.cmake puts around the turn table in its copy of the engine.
#pragma once

#include <csignal>
#include <cstdlib>
#include <sstream>
#include <string>

#include "board/game.hpp"

namespace pincheck::canary {

// PINCHECK_CANARY is "BLOCK HEADING WRONG-HEADING" in numbers, "segfault" or "spin".
struct Fault {
  Fault() { std::istringstream(name) >> block >> heading >> wrong; }

  std::string name =
      std::getenv("PINCHECK_CANARY") != nullptr ? std::getenv("PINCHECK_CANARY") : "";
  int block = 0;
  int heading = -1;
  int wrong = 0;
};

inline const Fault fault;

inline Heading turn(Tile tile, Heading heading, Heading right) {
  if (tile == Tile::upper_right && heading == Heading::right) {
    if (fault.name == "segfault") std::raise(SIGSEGV);
    for (volatile bool spins = fault.name == "spin"; spins;) {
    }
  }
  return number_of(tile) == fault.block && index_of(heading) == fault.heading
             ? all_headings[fault.wrong]
             : right;
}

}  // namespace pincheck::canary

// The broad set of inputs on which every edit that passes the failing one is tried.
#pragma once

#include <deque>

#include "board/board.hpp"
#include "solutions/repair/copies/copier.hpp"

namespace pincheck::repair {

// One input, with what a run on it is held to.
struct Trial {
  Input input;
  std::vector<long long> answers;
  // Relative to the build folder.
  fs::path file;
  // What it asks of a right solution, in steps of the ball.
  double steps = 0;
  // Otherwise answers count even among debug prints, as they do in a search.
  bool minds_format = false;
};

// A trial keeps its address.
class Trials {
 public:
  // Single tiny boards come first, since those tell one fault from another. The later inputs have
  // several cases of mixed sizes, and boards of the largest size.
  Trials(const Site& site, std::uint64_t seed, const std::vector<Input>& examples);

  const Trial& add(Input input, bool minds_format = false);
  const std::deque<Trial>& all() const { return trials_; }

 private:
  const Site& site_;
  fs::path folder_;
  std::deque<Trial> trials_;
};

}  // namespace pincheck::repair

// Weighs the explanations of a program's failures. The examination waits for dozens of failures,
// but a program that hangs shows only one in a round, so here each reply has to count.
#pragma once

#include "explain/slips.hpp"
#include "web/core/rounds/evidence.hpp"

namespace pincheck::web {

// One or two slips; or a situation that goes wrong in some other way; or, with neither, a fault
// that follows no rule.
struct Theory {
  std::vector<const Slip*> slips;
  std::optional<int> situation;
  // Its slips foretell every reply, or its situation has a part in every failure.
  bool is_exact = false;
  // Given the evidence. Those of all theories add up to 1.
  double chance = 0;

  // Its slips, planted together.
  Fault fault() const;
  bool blames(const std::string& rule) const;
};

// The likeliest first. None if no small board has failed.
std::vector<Theory> theories_of(const Evidence& evidence);

}  // namespace pincheck::web

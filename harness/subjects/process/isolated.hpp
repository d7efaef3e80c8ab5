#pragma once

#include <memory>

#include "harness/subjects/in_process.hpp"
#include "support/process.hpp"

namespace pincheck {

// Runs linked code in a fork of this process, so that a crash or an endless loop is its failure
// and not ours. The code must take time in proportion to the cells, as the table engine does.
class Isolated : public Subject {
 public:
  explicit Isolated(InProcess code);

  Run run(std::span<const Board> cases, const Limits& limits) override;
  Estimate estimate(std::span<const Board> cases) override;

 private:
  InProcess code_;
};

// The table engine isolated, or a catalogued fault, which can only throw, as it is.
std::shared_ptr<Subject> made_safe(const InProcess& code);

}  // namespace pincheck

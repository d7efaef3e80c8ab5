#pragma once

#include "properties/check.hpp"

namespace pincheck {

// Reading what was written gives the same boards, with the reader's fast path and without.
class RoundTrip : public Check {
 public:
  std::optional<Failure> run(const Input& input) override;
};

}  // namespace pincheck

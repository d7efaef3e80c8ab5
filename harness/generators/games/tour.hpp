// Every size in turn, with each wall and each corner deciding the answer.
#pragma once

#include "harness/generators/families.hpp"

namespace pincheck {

class SizeTour {
 public:
  SizeTour(SizeRange sizes, Random random);

  // The four boards of the next size, in no order of size; none at the end. The best game of each
  // hits another wall, from another corner.
  Input next();

 private:
  Random random_;
  std::vector<int> sizes_;
};

}  // namespace pincheck

// Properties of one's own, on pincheck's boards.
#include <algorithm>
#include <array>
#include <pincheck/properties.hpp>

#include "my_engine.hpp"

TEST(MyEngine, ScoresOneOnAnEmptyBoard) {
  EXPECT_EQ(best_score(pincheck::Rows(5, std::vector<int>(5))), 1);
}

// The test program and the fuzzer both try to break it.
PINCHECK_PROPERTY(MyEngine, GivesAMirrorImageTheSameAnswer, rows) {
  constexpr std::array mirrored_triangles{4, 3, 2, 1};
  pincheck::Rows image = rows;
  for (std::vector<int>& row : image) {
    std::reverse(row.begin(), row.end());
    for (int& tile : row) {
      if (tile >= 1 && tile <= 4) tile = mirrored_triangles[tile - 1];
    }
  }
  RC_ASSERT(best_score(image) == best_score(rows));
}

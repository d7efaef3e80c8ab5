// Properties of one's own, on pincheck's boards.
#include <algorithm>
#include <pincheck/properties.hpp>

#include "my_engine.hpp"

TEST(MyEngine, ScoresOneOnAnEmptyBoard) {
  EXPECT_EQ(best_score(pincheck::Rows(5, std::vector<int>(5))), 1);
}

RC_GTEST_PROP(MyEngine, AgreesWithTheReferenceWithoutBlackHoles, ()) {
  pincheck::Rows rows = *pincheck::legal_boards(5, 20);
  for (std::vector<int>& row : rows) std::replace(row.begin(), row.end(), -1, 0);
  RC_ASSERT(best_score(rows) == pincheck::reference_answer(rows));
}

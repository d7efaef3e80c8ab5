#include "sentences/sentence.hpp"

#include <gtest/gtest.h>

namespace pincheck {
namespace {

TEST(Sentence, PutsEachArgumentInItsPlace) {
  EXPECT_EQ(say("start", 2, 3, say("heading.up")).english(), "(2, 3) heading up");
  EXPECT_EQ(say("size.board", 5, 2).english(), "5×5 with 2 pieces");
  EXPECT_EQ(say("size.board", 5, 1).english(), "5×5 with 1 piece");
}

TEST(Sentence, LeavesForeignTextAsItIs) {
  EXPECT_EQ(say("cause.uncaught", "{0} of (s)").english(), "an uncaught {0} of (s)");
  EXPECT_EQ(Sentence("cause.null").english(), "cause.null");
  EXPECT_FALSE(Sentence("cause.null").has("cause.null"));
}

TEST(Sentence, IsKnownByItsPartsAndKeepsThemWhenItsTextsChange) {
  const Sentence crash = say("crash.at", "a.c:1", say("cause.uncaught", "a.c"));
  EXPECT_TRUE(crash.has("cause.uncaught"));
  EXPECT_FALSE(crash.has("cause.null"));
  EXPECT_EQ(crash.with_texts([](const std::string& text) { return Sentence('b' + text); }),
            say("crash.at", "ba.c:1", say("cause.uncaught", "ba.c")));
}

TEST(Sentence, ListsAnyNumberOfParts) {
  EXPECT_TRUE(listed({}).empty());
  EXPECT_EQ(listed(Sentences{Sentence(1), Sentence(2), Sentence(3)}).english(), "1, 2, 3");
}

}  // namespace
}  // namespace pincheck

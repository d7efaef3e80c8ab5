#include "solutions/stack_trace.hpp"

#include <gtest/gtest.h>

namespace pincheck {
namespace {

TEST(StackTrace, NamesTheKindAndTheUsersLine) {
  const auto expect = [](const std::string& errors, FailureKind kind, const std::string& site) {
    const Failure failure = read_stack_trace(errors, {.sources = {"a.cpp"}}).value();
    EXPECT_EQ(failure.kind, kind) << errors;
    EXPECT_EQ(failure.site, site) << errors;
  };
  expect(
      "Exception in thread \"main\" java.lang.NullPointerException\n\tat "
      "java.base/x.Y.z(Y.java:1)\n\tat S.main(S.java:9)\n",
      FailureKind::crash, "S.java:9");
  expect(
      "Traceback (most recent call last):\n  File \"s.py\", line 4, in f\n    f()\nRecursionError: "
      "too deep\n",
      FailureKind::stack_overflow, "");
  expect("java.lang.ArrayIndexOutOfBoundsException: 5\n\tat S.main(S.java:3)\n",
         FailureKind::out_of_bounds, "S.java:3");
  EXPECT_EQ(read_stack_trace("java.lang.NumberFormatException\n\tat java.lang.Integer.parseInt("
                             "Integer.java:580)\n\tat Solution$1.run(Solution.java:9)\n")
                ->site,
            "Solution.java:9")
      << "Java 8 names no module";
  EXPECT_FALSE(read_stack_trace("debug: 1 2 3\n"));
}

TEST(StackTrace, GivesAnAssertionsLineAndText) {
  EXPECT_EQ(read_stack_trace("Traceback (most recent call last):\n  File \"s.py\", line 4, in "
                             "<module>\n    assert k < 9\n           ^^^^^\nAssertionError\n")
                ->detail.english(),
            "stops at s.py:4 with the failed assertion k < 9");
}

}  // namespace
}  // namespace pincheck

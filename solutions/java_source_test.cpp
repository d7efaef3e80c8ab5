#include "solutions/java_source.hpp"

#include <gtest/gtest.h>

namespace pincheck {
namespace {

TEST(JavaSource, FindsJavasPublicType) {
  EXPECT_EQ(java_public_type(
                "// public class No\nclass A { public class B {} }\npublic final class 핀볼 {}"),
            "핀볼");
  EXPECT_EQ(java_public_type("class Solution { public static void main() {} }"), std::nullopt);
}

TEST(JavaSource, CountsEachLoopOnceAndNamesItsLines) {
  const auto tick = [](int first, int last) {
    return " if (pincheck.Count.tick(" + std::to_string(first) + ", " + std::to_string(last) +
           ")) throw null; else ";
  };
  EXPECT_EQ(with_java_loops_counted("for (f(a); ;) {\n  while (b) ; // for (;;) c();\n} d();"),
            "for (f(a); ;) " + tick(1, 3) + "{\n  while (b) " + tick(2, 2) +
                "; // for (;;) c();\n} d();");
  EXPECT_EQ(with_java_loops_counted("do\n  if (a) b(); else c();\nwhile (d); e();"),
            "do\n  " + tick(1, 3) + "if (a) b(); else c();\nwhile (d); e();");
}

TEST(JavaSource, WrapsOnlyJavasRealFileArguments) {
  EXPECT_EQ(
      with_java_files_redirected("x = new FileReader(f(\"a,)\", 1), c); // new FileReader(y)\n"),
      "x = new FileReader(pincheck.Redirect.reading(f(\"a,)\", 1)), c); // new FileReader(y)\n");
}

}  // namespace
}  // namespace pincheck

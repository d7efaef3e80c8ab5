// The parts of the harness that read other programs' text. The rest is tested through the command
// line, in tests/.
#include <gtest/gtest.h>

#include <csignal>

#include "harness/program/answers.hpp"
#include "harness/program/autopsy.hpp"
#include "harness/solution/source_text.hpp"

namespace pincheck {
namespace {

using Values = std::vector<long long>;

TEST(Answers, PlainOutputHasNoFlaw) {
  for (const char* output :
       {"#1 5\n#2 0\n", "#1 5 \r\n#2 0", "#1 5\n#2 0\n\n\n", "#1 5\n\n#2 0\n"}) {
    EXPECT_EQ(read_answers(output, 2).values, (Values{5, 0})) << output;
    EXPECT_EQ(read_answers(output, 2).flaw, std::nullopt) << output;
  }
}

TEST(Answers, AreReadDespiteAFlaw) {
  for (const char* output :
       {"7 7\n#1 5\nrow 3\n#2 0\n", "#0 5\n#1 0\n", "5\n0\n", "1 5\n2 0\n", "#15\n#20\n",
        "#1 5.0\n#2 0.0\n", "#1 5 2 3\n#2 0 1 1\n", "Case #1: 5\nCase #2: 0\n",
        "1 2 3 #1 5\n4 #2 0\n", "#1 3\n#1 5\n#2 0\n", "#1 5\n#1 0\n", "3 4\n5\n1 1\n0\n"}) {
    EXPECT_EQ(read_answers(output, 2).values, (Values{5, 0})) << output;
    EXPECT_TRUE(read_answers(output, 2).flaw) << output;
  }
}

TEST(Answers, AreNotInventedWhereSomeAreMissing) {
  EXPECT_EQ(read_answers("#1 5\n7\n", 2).values, Values{5});
  EXPECT_EQ(read_answers("", 2).flaw, "prints nothing");
  EXPECT_EQ(read_answers("1\n2\n3\n", 2).values, Values{});
}

TEST(Answers, SurviveAFloodOfDebugOutput) {
  OutputCollector output;
  for (const char* answer : {"#1 5\n", "#2 0\n"}) {
    for (int chunk = 0; chunk < 400; ++chunk)
      output.add(std::string(50'000, chunk % 2 == 0 ? 'x' : '\n'));
    output.add(answer);
  }
  EXPECT_LT(output.text().size(), 4 * megabyte);
  EXPECT_EQ(read_answers(output.text(), 2).values, (Values{5, 0}));
}

TEST(Autopsy, NamesTheKindAndTheUsersLine) {
  const auto expect = [](const std::string& errors, FailureKind kind, const std::string& site) {
    const std::optional<Failure> failure = read_autopsy(errors);
    ASSERT_TRUE(failure) << errors;
    EXPECT_EQ(failure->kind, kind) << errors;
    EXPECT_EQ(failure->site, site) << errors;
  };
  expect("a.cpp:7:3: runtime error: index 100 out of bounds for type 'int [100]'\n",
         FailureKind::out_of_bounds, "a.cpp:7");
  expect(
      "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n    #0 0x1 in f "
      "/usr/include/c++/12/vector:3\n"
      "    #1 0x2 in g(int, int) /tmp/x/a.cpp:12:5\n",
      FailureKind::out_of_bounds, "a.cpp:12");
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
  EXPECT_FALSE(read_autopsy("debug: 1 2 3\n"));
}

TEST(Autopsy, ASanitizerThatDiesAtStartIsNoFinding) {
  EXPECT_TRUE(is_sanitizer_false_start({.how = Exit::How::signalled, .code = SIGSEGV}));
  EXPECT_TRUE(is_sanitizer_false_start(
      {.how = Exit::How::timed_out, .errors = "AddressSanitizer:DEADLYSIGNAL\n"}));
  EXPECT_FALSE(is_sanitizer_false_start(
      {.code = 1, .errors = "DEADLYSIGNAL\n==1==ERROR: AddressSanitizer: SEGV"}));
}

TEST(SourceText, FindsJavasPublicType) {
  EXPECT_EQ(java_public_type(
                "// public class No\nclass A { public class B {} }\npublic final class 핀볼 {}"),
            "핀볼");
  EXPECT_EQ(java_public_type("class Solution { public static void main() {} }"), std::nullopt);
}

TEST(SourceText, WrapsOnlyJavasRealFileArguments) {
  EXPECT_EQ(
      with_java_files_redirected("x = new FileReader(f(\"a,)\", 1), c); // new FileReader(y)\n"),
      "x = new FileReader(pincheck.Redirect.reading(f(\"a,)\", 1)), c); // new FileReader(y)\n");
}

}  // namespace
}  // namespace pincheck

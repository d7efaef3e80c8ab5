#include <gtest/gtest.h>

#include "harness/subjects/process/crash_report.hpp"
#include "web/core/habits.hpp"
#include "web/core/in_browser.hpp"
#include "web/core/widening.hpp"

namespace pincheck::web {
namespace {

TEST(Widening, MakesEachLongALongLong) {
  EXPECT_EQ(with_64_bit_longs("unsigned long a = 1UL << 40; // long\nlong int b = LONG_MAX;"),
            "unsigned long long a = 1ULL << 40; // long\nlong long int b = LLONG_MAX;");
  EXPECT_EQ(with_64_bit_longs(R"(long a; printf("#%d %5ld %lld %lf 100%", a);)"),
            R"(long long a; printf("#%d %5lld %lld %lf 100%", a);)");
}

TEST(Widening, LeavesTheRestAlone) {
  const std::string source = R"(long long a = 1LL; long double b = 0.5L; printf("%lu", sizeof a);)";
  EXPECT_EQ(with_64_bit_longs(source), source);
}

TEST(Widening, GivesSizesTheJudgesWidth) {
  EXPECT_EQ(with_64_bit_sizes(R"(std::size_t a; ptrdiff_t my_size_t; scanf("%zu %d", &a);)"),
            R"(__UINT64_TYPE__ a; __INT64_TYPE__ my_size_t; scanf("%llu %d", &a);)");
}

TEST(Habits, FitEachWholeNumberToItsConversion) {
  EXPECT_EQ(
      with_fitting_printf_arguments(R"(printf("#%d %s 1%% %3lld",t,s,f(a,b[1]));)"),
      R"(printf("#%d %s 1%% %3lld", PINCHECK_AS(int,t),s, PINCHECK_AS(long long,f(a,b[1])));)");
  const std::string unclear = R"(printf("%d", min<int, int>(a)); printf("%*d", 3, a);)";
  EXPECT_EQ(with_fitting_printf_arguments(unclear), unclear);
}

TEST(Habits, ClearOnlyTheZeroedArraysThatTheCompilerRefuses) {
  const std::string log = "a.cpp:2:7: error: variable-sized object may not be initialized";
  EXPECT_EQ(with_cleared_arrays("int a[9]={0};\nint b[n][a[1]]={0,}; int c[n]={1};", log),
            "int a[9]={0};\nint b[n][a[1]]; __builtin_memset(b, 0, sizeof b); int c[n]={1};");
}

TEST(Habits, RenameOnlyTheSolutionsOwnUsesOfAClashingName) {
  const std::string source = "set<int> count(9); count = s.count(n) + std::count(a, b, n);\n";
  const std::string log =
      "a.cpp:1:20: error: reference to 'count' is ambiguous\n"
      "/usr/include/c++/v1/__algorithm/count.h:82:1: note: candidate found\n";
  EXPECT_EQ(without_clashes(source, log),
            "set<int> count_(9); count_ = s.count(n) + std::count(a, b, n);\n");
  for (const char* line : {"#include <algorithm>", "#include <bits/stdc++.h>"})
    EXPECT_EQ(without_clashes(source + line, log), source + line) << "gcc refuses it too";
}

class Failing : public Subject {
 public:
  explicit Failing(Failure failure) : Subject({}), failure_(std::move(failure)) {}
  Run run(std::span<const Board>, const Limits&) override { return {.ending = failure_}; }
  Estimate estimate(std::span<const Board>) override { return {}; }

 private:
  Failure failure_;
};

Verdict verdict_on(const Failure& failure, const Input& cases, bool catches = false) {
  Failing solution(failure);
  return InBrowser(solution, catches).run(cases, {}).ending;
}

const Board small{Grid(5)};
const Board large{Grid(100)};

TEST(InBrowser, BlamesAFullStackOnlyWhereNoGameIsThatLong) {
  const Failure deep{.kind = FailureKind::crash, .log = "pincheck: browser: deep 6000\n"};
  EXPECT_EQ(std::get<Failure>(verdict_on(deep, {small})).kind, FailureKind::stack_overflow);
  EXPECT_TRUE(std::get<Inconclusive>(verdict_on(deep, {large})).is_too_slow);
  EXPECT_TRUE(std::get<Inconclusive>(verdict_on(deep, {small, large})).is_too_slow);
}

TEST(InBrowser, GivesWhatStoppedAProgramAsASentence) {
  for (const auto& [words, cause] : std::map<std::string, Sentence>{
           {"remainder by zero", say("cause.division")},
           {"index 9 out of bounds for type 'int[9]'", say("cause.index", "9", "'int[9]'")},
           {"vector[] index out of bounds", say("cause.container", "vector[]")},
           {"front() called on an empty vector", say("cause.empty", "front()", "vector")},
           {"something new", Sentence("something new")}}) {
    const Failure stopped = read_crash_report("a.c:7:1: runtime error: " + words).value();
    EXPECT_EQ(std::get<Failure>(verdict_on(stopped, {small})).detail,
              say("crash.at", "a.c:7", cause));
  }
}

TEST(InBrowser, BlamesAnExceptionOnlyIfNothingWouldCatchIt) {
  const Failure thrown{.kind = FailureKind::crash,
                       .detail = say("crash.somewhere", "", say("cause.uncaught", "int"))};
  EXPECT_NE(failure_in(verdict_on(thrown, {small})), nullptr);
  EXPECT_FALSE(std::get<Inconclusive>(verdict_on(thrown, {small}, true)).is_too_slow);
}

}  // namespace
}  // namespace pincheck::web

// Reading what other programs print, timing them, and surviving linked code.
#include <gtest/gtest.h>
#include <malloc.h>

#include <csignal>

#include "harness/subjects/process/crash_report.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "harness/subjects/process/output.hpp"

namespace pincheck {
namespace {

using Scores = std::vector<long long>;

pincheck::Run read_two(std::string_view output, bool has_ended_normally = true) {
  OutputReader reader(2);
  reader.add(output);
  return reader.finish(has_ended_normally);
}

Scores scores_of(const pincheck::Run& run) {
  Scores scores;
  for (const Answer& answer : run.answers) scores.push_back(answer.score);
  return scores;
}

TEST(Output, ThatIsPlainHasNoFlaw) {
  for (const char* output :
       {"#1 5\n#2 0\n", "#1 5 \r\n#2 0", "#1 5\n#2 0\n\n\n", "#1 5\n\n#2 0\n"}) {
    EXPECT_EQ(scores_of(read_two(output)), (Scores{5, 0})) << output;
    EXPECT_TRUE(is_pass(read_two(output).ending) && !read_two(output).format_flaw) << output;
  }
}

TEST(Output, IsReadDespiteDebugPrintsOrWrongNumbers) {
  for (const char* output :
       {"7 7\n#1 5\nrow 3\n#2 0\n", "#0 5\n#1 0\n", "5\n0\n", "1 2 3 #1 5\n4 #2 0\n",
        "#1 5\n#1 0\n", "3 4\n5\n1 1\n0\n", "#1 5\n#2 0\n#3 0\n#4 0\n#5 0\n#6 0\n"}) {
    EXPECT_EQ(scores_of(read_two(output)), (Scores{5, 0})) << output;
    EXPECT_TRUE(read_two(output).format_flaw) << output;
  }
}

TEST(Output, ThatWouldTakeAGuessFailsForItsFormatAndGivesNoAnswer) {
  for (const char* output : {"1 5\n2 0\n", "#15\n#20\n", "#1 5.0\n#2 0.0\n", "#1 5 2 3\n#2 0 1 1\n",
                             "Case #1: 5\nCase #2: 0\n", "#1 3\n#1 5\n#2 0\n", "1\n2\n3\n", ""}) {
    const pincheck::Run run = read_two(output);
    EXPECT_EQ(scores_of(run), Scores{}) << output;
    EXPECT_EQ(std::get<Failure>(run.ending).kind, FailureKind::output_format) << output;
  }
  EXPECT_EQ(std::get<Failure>(read_two("").ending).detail.english(), "prints nothing");
  EXPECT_EQ(scores_of(read_two("#1 5\n7\n")), Scores{5});
}

TEST(Output, OfAProgramThatDiedKeepsWholeLinesOnly) {
  EXPECT_EQ(scores_of(read_two("#1 5\n#2 1", false)), Scores{5});
}

TEST(Output, SurvivesAFloodOfDebugPrints) {
// Its successor came only with glibc 2.33.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  const auto heap_bytes = [] { return mallinfo().uordblks + mallinfo().hblkhd; };
  const std::size_t before = heap_bytes();
  OutputReader output(2);
  for (const char* answer : {"#1 5\n", "#2 0\n"}) {
    for (int chunk = 0; chunk < 400; ++chunk)
      output.add(std::string(50'000, chunk % 2 == 0 ? 'x' : '\n'));
    output.add(answer);
  }
  EXPECT_LT(heap_bytes(), before + 4 * megabyte);
  EXPECT_EQ(scores_of(output.finish(true)), (Scores{5, 0}));
}

TEST(Isolated, GivesTheAnswersBeforeAThrowACrashOrASpin) {
  const std::map<FailureKind, void (*)()> troubles{
      {FailureKind::out_of_bounds, [] { throw OutOfBounds("planted"); }},
      {FailureKind::crash, [] { std::raise(SIGSEGV); }},
      {FailureKind::endless_loop, [] {
         for (volatile bool spins = true; spins;) {
         }
       }}};
  for (const auto& trouble : troubles) {
    auto answer = [&, table = table_engine().open()](const Board& board) {
      if (board.size() == 3) trouble.second();
      return table(board);
    };
    Isolated subject(InProcess({}, View::every_start, [&](const Deadline&) { return answer; }));
    const pincheck::Run run =
        subject.run(Input{Board(Grid(2)), Board(Grid(3))}, {.is_patient = true});
    ASSERT_EQ(scores_of(run), Scores{1});
    EXPECT_EQ((*run.answers[0].outcomes)[(Start{{0, 0}, Heading::right})].steps, 4);
    EXPECT_EQ(std::get<Failure>(run.ending).kind, trouble.first);
    EXPECT_EQ(std::get<Failure>(run.ending).case_index, 1);
  }
}

TEST(CrashReport, NamesTheKindAndTheUsersLine) {
  const auto expect = [](const std::string& errors, FailureKind kind, const std::string& site) {
    const std::optional<Failure> failure = read_crash_report(errors, {.sources = {"a.cpp"}});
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
  const std::string thrown =
      "terminate called after throwing an instance of 'pincheck::OutOfBounds'\n    #0 0x1 in f ";
  expect(thrown + "/tmp/a.cpp:3:1\n", FailureKind::out_of_bounds, "a.cpp:3");
  EXPECT_EQ(
      read_crash_report(thrown + "/pincheck/engine/guards.hpp:13:3\n", {{}, {"/pincheck"}})->site,
      "");
  EXPECT_FALSE(read_crash_report("debug: 1 2 3\nruntime error: only a log line\n"));
}

TEST(CrashReport, GivesAnAssertionsLineAndText) {
  const Failure failure =
      read_crash_report(
          "debug: a.out: /usr/src/my app/a.cpp:18: int ns::f(int): Assertion `k < 9 && \"out of "
          "bounds\"' failed.\n==1==ERROR: AddressSanitizer: ABRT on unknown address\n"
          "    #0 0x1 in __assert_fail_base assert/assert.c:94\n")
          .value();
  EXPECT_EQ(failure.kind, FailureKind::crash);
  EXPECT_EQ(failure.detail.english(),
            "stops at a.cpp:18 with the failed assertion k < 9 && \"out of bounds\"");
}

TEST(CrashReport, TakesOnlyTheSubjectsOwnFilesWhereverTheyLie) {
  const auto site = [](const std::string& frames, const OwnFiles& own) {
    return read_crash_report(
               "==1==ERROR: AddressSanitizer: ABRT on unknown address\n"
               "    #0 0x1 in free malloc/malloc.c:3385\n"
               "    #1 0x2 in at /opt/gcc/include/c++/vector:7:1\n" +
                   frames,
               own)
        ->site;
  };
  const std::string frames =
      "    #2 0x3 in f(int) /usr/src/my sanitizer/lib/x.hpp:12:5\n"
      "    #3 0x4 in main /usr/src/my sanitizer/a.cpp:30:3\n";
  EXPECT_EQ(site(frames, {.folders = {"/usr/src/my sanitizer"}}), "x.hpp:12");
  EXPECT_EQ(site(frames, {}), "x.hpp:12") << "the folder of main stands for them";
  EXPECT_EQ(site(frames, {.sources = {"a.cpp"}, .folders = {"/"}}), "a.cpp:30");
  EXPECT_EQ(site("", {.sources = {"a.cpp"}}), "");
}

TEST(CrashReport, ASanitizerThatDiesAtStartIsNoFinding) {
  EXPECT_TRUE(is_sanitizer_false_start({.how = Exit::How::signalled, .code = SIGSEGV}));
  EXPECT_TRUE(is_sanitizer_false_start(
      {.how = Exit::How::timed_out, .errors = "AddressSanitizer:DEADLYSIGNAL\n"}));
  EXPECT_FALSE(is_sanitizer_false_start(
      {.code = 1, .errors = "DEADLYSIGNAL\n==1==ERROR: AddressSanitizer: SEGV"}));
}

}  // namespace
}  // namespace pincheck

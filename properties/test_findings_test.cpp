#include "properties/test_findings.hpp"

#include <gtest/gtest.h>

#include "harness/search/fake_subject.hpp"

namespace pincheck {
namespace {

// Findings go to the current folder.
class InAFolderOfItsOwn : public testing::Test {
  void SetUp() override { fs::current_path(folder_.path()); }
  void TearDown() override { fs::current_path(before_); }

  fs::path before_ = fs::current_path();
  ScratchFolder folder_;
};

TEST_F(InAFolderOfItsOwn, TheSimplestResultOfAFaultIsTheOneThatIsKept) {
  const auto fake = std::make_shared<FakeSubject>(
      FakeSubject::doing(Act::wrong, [](const Board& board) { return board.size() >= 7; }));
  const TestedEngine engine{.subject = fake, .origin = {.hash = "one build"}};
  TestFindings findings(engine, 1);
  Budget as_seen = fake->budget();
  as_seen.shrinking = Shrinking::none;
  for (const int size : {9, 8, 10})
    findings.save(search_once(*fake, {Board(Grid(size))}, as_seen).findings.at(0));
  const auto kept = [] {
    const std::vector<StoredFinding> stored = findings_in(TestFindings::folder, ignore_warning);
    return stored.size() == 1 ? stored[0].input() : Input{};
  };
  EXPECT_EQ(kept(), Input{Board(Grid(8))});

  // A later test shows that one, and does not minimize its own.
  Budget budget = findings.budget();
  budget.recognizing_work = Seconds{0};
  SearchResult later = search_once(*fake, {Board(Grid(12))}, budget);
  findings.complete(later);
  ASSERT_EQ(later.findings.size(), 1);
  EXPECT_TRUE(later.findings[0].is_replay);
  EXPECT_EQ(later.findings[0].input, kept());
}

TEST_F(InAFolderOfItsOwn, AKnownHangMakesTheNextTestMeasureThePaceFirst) {
  for (const Act act : {Act::wrong, Act::hang}) {
    const auto fake = std::make_shared<FakeSubject>(FakeSubject::doing(act, is_seven));
    fake->time_per_cell = Seconds{1e-4};
    const TestedEngine engine{.subject = fake, .origin = {.hash = "one build"}};
    TestFindings(engine, 1).save(
        search_once(*fake, {Board(Grid(7))}, fake->budget()).findings.at(0));
    fake->runs.clear();
    EXPECT_FALSE(TestFindings(engine, 1).prepare_for_a_hang());
    EXPECT_EQ(fake->runs.empty(), act == Act::wrong);
  }
}

}  // namespace
}  // namespace pincheck

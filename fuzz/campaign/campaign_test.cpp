#include "board/text/writer.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/pruning.hpp"
#include "fuzz/campaign/triage.hpp"
#include "harness/search/fake_subject.hpp"

namespace pincheck::fuzz {
namespace {

const IsKnown nothing_is_known = [](const Cause&) { return false; };

FailingInput died_of(const std::string& log) { return failure_of({"crash-1", "\x06", log}, true); }

TEST(Triage, MinimizesANewFailureAndOnlyCountsAKnownOne) {
  FakeSubject subject =
      FakeSubject::doing(Act::wrong, [](const Board& board) { return board.size() >= 6; });
  const FailingInput seen =
      failure_of({"wrong-answer-8.txt", to_text(cases_with_seven_at(2, {1}))}, true);
  const SearchResult first = triage(subject, seen, nothing_is_known);
  EXPECT_EQ(first.findings.at(0).input, Input{Board(Grid(6))});

  subject.runs.clear();
  const SearchResult second =
      triage(subject, seen, [&](const Cause& cause) { return first.first_cause->explains(cause); });
  EXPECT_TRUE(second.first_cause && second.findings.empty() && subject.runs.empty());
}

TEST(Triage, KeepsACrashThatDoesNotRecurOnTheWorkersWord) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  const SearchResult result = triage(
      subject, died_of("a.cpp:7:3: runtime error: index 9 out of bounds\n"), nothing_is_known);
  EXPECT_EQ(result.findings.at(0).failure.site, "a.cpp:7");
  EXPECT_TRUE(result.findings.at(0).repeats.is_flaky());
}

TEST(Triage, BlamesTheMachineForATimeOutOnlyIfItDoesNotRecur) {
  const FailingInput seen = died_of("==1== ERROR: libFuzzer: timeout after 10 seconds\n");
  FakeSubject sound = FakeSubject::doing(Act::right, is_seven);
  EXPECT_TRUE(triage(sound, seen, nothing_is_known).has_passed());
  FakeSubject spinning = FakeSubject::doing(Act::hang, is_seven);
  EXPECT_EQ(triage(spinning, seen, nothing_is_known).findings.at(0).failure.kind,
            FailureKind::endless_loop);
}

TEST(Triage, ATimeOutThatCannotBeDecidedIsNeitherAFindingNorAPass) {
  FakeSubject subject = FakeSubject::doing(Act::hang, is_seven);
  subject.time_per_cell = Seconds{1};
  const SearchResult result = triage(
      subject, died_of("==1== ERROR: libFuzzer: timeout after 10 seconds\n"), nothing_is_known);
  EXPECT_TRUE(result.no_verdict && result.findings.empty());
}

// The inputs that are left of "a", "b" and "c" when a distiller writes these and claims that many.
std::string left_after_pruning(const std::vector<std::string>& written,
                               std::optional<std::size_t> claimed) {
  const ScratchFolder scratch;
  const ShardFolder shard{scratch.path()};
  const fs::path corpus = shard.corpus(TargetKind::reader);
  for (const char* input : {"a", "b", "c"}) add_to_corpus(corpus, input);
  prune_corpus(shard, TargetKind::reader, [&](const fs::path& folder) {
    for (const std::string& input : written) write_file(folder / "kept" / ("copy" + input), input);
    add_to_corpus(corpus, "d");
    return claimed;
  });
  EXPECT_FALSE(fs::exists(shard.pruning()));
  std::string left;
  for (const fs::path& file : entries_of(corpus)) left += read_file(file);
  std::ranges::sort(left);
  return left;
}

TEST(Pruning, KeepsWhatWasChosenAndWhatArrivedMeanwhile) {
  EXPECT_EQ(left_after_pruning({"a", "c"}, 2), "acd");
}

TEST(Pruning, RemovesNothingUnlessTheDistillersWorkIsWhole) {
  EXPECT_EQ(left_after_pruning({"a"}, std::nullopt), "abcd") << "it was stopped";
  EXPECT_EQ(left_after_pruning({"a"}, 2), "abcd") << "a file is missing";
  EXPECT_EQ(left_after_pruning({"a", ""}, 2), "abcd") << "the disk was full";
  EXPECT_EQ(left_after_pruning({}, 0), "abcd") << "it did nothing";
}

}  // namespace
}  // namespace pincheck::fuzz

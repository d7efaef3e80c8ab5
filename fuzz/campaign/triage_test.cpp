#include "fuzz/campaign/triage.hpp"
#include "board/text/writer.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/pruning.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/journal.hpp"
#include "harness/generators/families.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/faults/model.hpp"

namespace pincheck::fuzz {
namespace {

Triaged triage_the_first(Subject& subject, const FailingInput& seen) {
  return triage(subject, seen, {}, nullptr, Scrutiny::full);
}

KnownFault known_from(const Finding& finding) {
  return {"", cause_of(finding.failure, finding.input), finding.trigger};
}

FailingInput died_of(const std::string& log) { return failure_of({"crash-1", "\x06", log}, true); }

TEST(Triage, MinimizesANewFailureAndOnlyCountsAKnownOne) {
  FakeSubject subject =
      FakeSubject::doing(Act::wrong, [](const Board& board) { return board.size() >= 6; });
  const FailingInput seen =
      failure_of({"wrong-answer-8.txt", to_text(cases_with_seven_at(2, {1}))}, true);
  const Finding first = triage_the_first(subject, seen).finding.value();
  EXPECT_EQ(first.input, Input{Board(Grid(6))});

  subject.runs.clear();
  const std::array open{known_from(first)};
  const KnownFault* likely = likely_fault(open, cause_as_counted(seen));
  const Triaged second = triage(subject, seen, open, likely, Scrutiny::none);
  EXPECT_TRUE(second.known == open.data() && !second.finding && subject.runs.empty());
}

// The findings that the hits on some boards give, if the model has those faults at once.
std::vector<Finding> findings_of(std::initializer_list<const char*> names) {
  const Fault all{"all", [=](faults::Rules& rules) {
                    for (const char* name : names) fault_named(name).plant(rules);
                  }};
  InProcess subject = all.subject(View::every_start);
  BoardStream stream({{judge_min_size, 8}}, Random(1));
  std::vector<KnownFault> open;
  std::vector<Finding> findings;
  for (int hits = 0; hits < 40;) {
    const Input cases = stream.take(1);
    const Verdict verdict = check(subject, cases).verdict;
    if (is_pass(verdict)) continue;
    ++hits;
    const FailingInput seen{cases, *failure_in(verdict)};
    const KnownFault* likely = likely_fault(open, cause_as_counted(seen));
    if (const auto finding = triage(subject, seen, open, likely, Scrutiny::full).finding)
      open.push_back(known_from(findings.emplace_back(*finding)));
  }
  return findings;
}

TEST(Triage, MakesOneFindingOfOneFaultAndTwoOfTwoWithTheSamePieces) {
  EXPECT_EQ(findings_of({"turn-3-right-up"}).size(), 1);
  EXPECT_EQ(findings_of({"turn-3-right-up", "turn-1-down-up"}).size(), 2);
}

TEST(Triage, KeepsACrashThatDoesNotRecurOnTheWorkersWord) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  const Finding finding =
      triage_the_first(subject, died_of("a.cpp:7:3: runtime error: index 9 out of bounds\n"))
          .finding.value();
  EXPECT_EQ(finding.failure.site, "a.cpp:7");
  EXPECT_TRUE(finding.repeats.is_flaky());
}

TEST(Triage, BlamesTheMachineForATimeOutOnlyIfItDoesNotRecur) {
  const FailingInput seen = died_of("==1== ERROR: libFuzzer: timeout after 10 seconds\n");
  FakeSubject sound = FakeSubject::doing(Act::right, is_seven);
  const Triaged cleared = triage_the_first(sound, seen);
  EXPECT_FALSE(cleared.known || cleared.finding || cleared.no_verdict);
  FakeSubject spinning = FakeSubject::doing(Act::hang, is_seven);
  EXPECT_EQ(triage_the_first(spinning, seen).finding.value().failure.kind,
            FailureKind::endless_loop);
}

TEST(Triage, ReplaysTheCallsBeforeAFailureThatDoesNotRecurAlone) {
  const ScratchFolder scratch;
  Journal journal(scratch.path() / "journal");
  const std::string bytes = encode({Board(Grid(5)), Board(Grid(5))});
  for (int count = 0; count < 100; ++count) journal.add(bytes, {});
  const std::string calls = read_file(scratch.path() / "journal");
  const FailingInput seen =
      failure_of({"timeout-1", bytes, "==1== ERROR: libFuzzer: timeout after 5 seconds\n"}, true);
  FakeSubject engine([](std::span<const Board>,
                        std::size_t index) { return index == 199 ? Act::hang : Act::right; },
                     FakeSubject::engine);
  EXPECT_FALSE(triage(engine, seen, {}, nullptr, Scrutiny::full).finding);
  EXPECT_EQ(triage(engine, seen, {}, nullptr, Scrutiny::full, calls).finding.value().input.size(),
            200);
}

TEST(Triage, ExplainsATimeOutBySlownessOnlyOnASlowInput) {
  const FailingInput seen = died_of("==1== ERROR: libFuzzer: timeout after 10 seconds\n");
  for (const double time_per_cell : {1e-7, 1e-2}) {
    FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
    subject.time_per_cell = Seconds{time_per_cell};
    EXPECT_EQ(triage_the_first(subject, seen).is_slowness, time_per_cell > 1e-3);
  }
}

TEST(Triage, ATimeOutThatCannotBeDecidedIsNeitherAFindingNorAPass) {
  FakeSubject subject = FakeSubject::doing(Act::hang, is_seven);
  subject.time_per_cell = Seconds{1};
  const Triaged result =
      triage_the_first(subject, died_of("==1== ERROR: libFuzzer: timeout after 10 seconds\n"));
  EXPECT_TRUE(result.no_verdict && !result.finding);
}

// The inputs that are left of "a", "b" and "c" when a distiller writes these and claims that many.
std::string left_after_pruning(const std::vector<std::string>& written,
                               std::optional<std::size_t> claimed) {
  const ScratchFolder scratch;
  const CampaignFolder campaign = CampaignFolder::open_or_create(scratch.path(), ignore_warning);
  const ShardFolder shard = campaign.shard("0-of-1");
  const fs::path corpus = shard.corpus(TargetKind::reader);
  for (const char* input : {"a", "b", "c"}) add_to_corpus(corpus, input);
  prune_corpus(campaign, shard, TargetKind::reader, [&](const fs::path& folder) {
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

TEST(Pruning, TakesOverWhatIsWorthKeepingOfOtherShardsAndLooksAtEachInputOnce) {
  const ScratchFolder scratch;
  const CampaignFolder campaign = CampaignFolder::open_or_create(scratch.path(), ignore_warning);
  const ShardFolder own = campaign.shard("0-of-2");
  const fs::path others = campaign.shard("1-of-2").corpus(TargetKind::reader);
  for (const char* input : {"good", "needless"}) add_to_corpus(others, input);
  EXPECT_EQ(unexamined_inputs(campaign, own, TargetKind::reader).size(), 2);
  prune_corpus(campaign, own, TargetKind::reader, [&](const fs::path& folder) {
    write_file(folder / "kept/copy", "good");
    add_to_corpus(others, "later");
    return 1;
  });
  EXPECT_EQ(read_folder(own.corpus(TargetKind::reader)),
            (FolderContents{{corpus_name_of("good"), "good"}}));
  EXPECT_EQ(files_in(others).size(), 3);
  EXPECT_EQ(unexamined_inputs(campaign, own, TargetKind::reader),
            std::vector{others / corpus_name_of("later")});
}

TEST(Pruning, RemovesNothingUnlessTheDistillersWorkIsWhole) {
  EXPECT_EQ(left_after_pruning({"a"}, std::nullopt), "abcd") << "it was stopped";
  EXPECT_EQ(left_after_pruning({"a"}, 2), "abcd") << "a file is missing";
  EXPECT_EQ(left_after_pruning({"a", ""}, 2), "abcd") << "the disk was full";
  EXPECT_EQ(left_after_pruning({}, 0), "abcd") << "it did nothing";
}

}  // namespace
}  // namespace pincheck::fuzz

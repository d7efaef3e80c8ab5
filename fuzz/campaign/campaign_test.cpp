// Whole campaigns, with a shell script for a worker and a fake subject.
#include "fuzz/campaign/campaign.hpp"

#include <gmock/gmock.h>

#include "board/text/writer.hpp"
#include "fuzz/campaign/changes.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/forecast.hpp"
#include "fuzz/campaign/fuzzer_turns.hpp"
#include "fuzz/campaign/merge.hpp"
#include "fuzz/campaign/quiet.hpp"
#include "fuzz/campaign/searched_corpus.hpp"
#include "fuzz/campaign/stage_search.hpp"
#include "fuzz/campaign/status.hpp"
#include "fuzz/campaign/text_triage.hpp"
#include "harness/search/fake_subject.hpp"

namespace pincheck::fuzz {
namespace {

using testing::HasSubstr;

// It speaks the protocol: it adds an input to the corpus, does the deed, and ends in order.
constexpr std::string_view worker_before_the_deed = R"(#!/bin/sh
for word; do
  case $word in
    --failures=*) failures=${word#*=} ;;
    */new/*) printf input > "$word/new" ;;
  esac
done
echo '#2 NEW    cov: 7 ft: 9 corp: 1/5b' >&2
echo 'stat::number_of_executed_units: 2000' >&2
sleep 0.2
)";
constexpr std::string_view worker_after_the_deed = "\necho pincheck::done >&2\n";

const std::string saving_a_failure = R"(
{ echo 6; yes 5 5 5 5 5 5 | head -n 5; echo 0 5 5 5 5 5; } > "$failures/wrong-answer-1.txt"
echo 'pincheck::hits: 3 0 1' >&2)";

class Campaign : public testing::Test {
 protected:
  Campaign() {
    plan.shard_name = "0-of-1";
    plan.time = Seconds{0};
    plan.targets = {{.file = scratch.path() / "worker", .subject = "the fake"}};
    plan.subject = &subject;
    plan.another_subject = [this] { return std::make_shared<FakeSubject>(subject); };
    plan.stages.domain = {.is_legal_only = true};
    plan.tell = plan.warn = [this](const std::string& sentence) { said += sentence + '\n'; };
    plan.on_tick = [] {};
    plan.explain = [](Finding&, Subject&, const Deadline&) {};
    plan.add_afterword = [](const Records&, const Budget&, SearchResult&, Afterword&) {};
  }

  CampaignFolder folder_named(const std::string& name) const {
    return CampaignFolder::open_or_create(scratch.path() / name, plan.warn);
  }

  void write_worker(const std::string& script) const {
    write_file(plan.targets[0].file, script);
    fs::permissions(plan.targets[0].file, fs::perms::owner_all);
  }

  CampaignEnd run(const std::string& deed = "") {
    write_worker(std::string(worker_before_the_deed) + deed + std::string(worker_after_the_deed));
    said.clear();
    return run_campaign(campaign, plan);
  }

  Status status() const { return read_status(campaign, plan.warn); }

  ScratchFolder scratch;
  std::string said;
  bool is_faulty = false;
  FakeSubject subject{[this](std::span<const Board> cases, std::size_t index) {
                        return is_faulty && cases[index].size() == 6 ? Act::wrong : Act::right;
                      },
                      FakeSubject::engine};
  CampaignPlan plan;
  CampaignFolder campaign = folder_named("campaign");
};

TEST_F(Campaign, KeepsItsCorpusAndCountsEachRunOnce) {
  write_subject(campaign, {.fault = "wormhole-scores"});
  EXPECT_EQ(run().no_verdict, std::nullopt);
  const Status first = status();
  EXPECT_EQ(first.subject.value().fault, "wormhole-scores");
  EXPECT_GT(first.total_executions(), 2000);
  EXPECT_EQ(first.coverage.features, 9);
  const auto inputs = [&] {
    return all_inputs(campaign, name_of(TargetKind::differential)).size();
  };
  EXPECT_EQ(inputs(), 1);

  write_file(
      campaign.shard(plan.shard_name).corpus(TargetKind::differential) / corpus_name_of("one"),
      "another");
  run();
  EXPECT_THAT(said, HasSubstr("damaged"));
  EXPECT_EQ(inputs(), 1);
  EXPECT_EQ(status().shards.size(), 1);
  const std::vector<Ledger> ledgers = read_ledgers(campaign, plan.warn);
  ASSERT_EQ(ledgers.size(), 2);
  EXPECT_EQ(status().total_executions(), first.total_executions() + ledgers[1].total_executions());
}

TEST_F(Campaign, CountsAsTestedOnlyWhatTheLatestVersionOfItsSubjectHasRun) {
  const auto run_of = [&](const std::string& version, int size, int features) {
    Scoreboard scoreboard(campaign.shard(plan.shard_name), version, plan.warn);
    scoreboard.add_game({Board(Grid(size)), {}});
    scoreboard.note_coverage(Feedback::inputs, 1, features, true);
    scoreboard.note_slowest(Board(Grid(size)), Seconds{1.0 / size});
    scoreboard.save(Seconds{0});
    return status();
  };
  run_of("one", 5, 30);
  const Status same = run_of("one", 6, 20);
  EXPECT_THAT(same.tested.value().reach.sizes(), testing::ElementsAre(5, 6));
  EXPECT_EQ(same.coverage.features, 30);
  EXPECT_THAT(same.slowest.value().input, testing::StartsWith("1\n5\n"));

  const Status other = run_of("two", 7, 10);
  EXPECT_THAT(other.tested.value().reach.sizes(), testing::ElementsAre(7));
  EXPECT_EQ(other.coverage.features, 10);
  EXPECT_THAT(other.slowest.value().input, testing::StartsWith("1\n7\n"));
  EXPECT_THAT(other.extent.size_list(), testing::ElementsAre(5, 6, 7));
}

TEST_F(Campaign, IsQuietOnlyOnceNoShardHasHadNewsForTheWholeTime) {
  Seconds now{0};
  QuietWatch watch(campaign, Seconds{100}, [&] { return now; });
  const auto is_quiet_at = [&](int seconds) {
    for (; now < Seconds{seconds}; watch.look()) now += Seconds{1};
    return watch.is_quiet();
  };
  Scoreboard other(campaign.shard("1-of-2"), "one", plan.warn);
  EXPECT_FALSE(is_quiet_at(59));
  other.note_coverage(Feedback::inputs, 1, 1, true);
  other.save(forever);
  EXPECT_FALSE(is_quiet_at(159));
  other.note_finding();
  other.save(forever);
  EXPECT_FALSE(is_quiet_at(259));
  // It has only read what another shard found.
  other.note_coverage(Feedback::inputs, 1, 2, false);
  other.save(forever);
  EXPECT_TRUE(is_quiet_at(260));
}

TEST(Forecast, GrowsWithSilenceAndShrinksWithMoreShards) {
  Ledger shard{.coverage = {{.seconds = 128}}};
  const auto wait = [&](std::size_t shards) {
    return time_to_next_feature(std::vector<const Ledger*>(shards, &shard));
  };
  add_discovery(shard.discoveries, 0.5);
  EXPECT_EQ(wait(1), std::nullopt);
  // One for each doubling of the time, so the next is due within about as long again.
  for (int seconds = 2; seconds <= 128; seconds *= 2) {
    add_discovery(shard.discoveries, seconds);
    add_discovery(shard.discoveries, seconds + 0.5);
  }
  EXPECT_NEAR(wait(1).value().count(), 61.5, 0.1);
  EXPECT_NEAR(wait(2).value().count(), 30.7, 0.1);
  shard.coverage = {{.seconds = 3600}};
  EXPECT_GT(wait(1), Seconds{1800});
}

TEST_F(Campaign, SaysWhichLinesOfItsSubjectHaveChanged) {
  const fs::path source = scratch.path() / "a.cpp";
  const auto news = [&](const std::string& hash, const std::string& text) {
    write_file(source, text);
    return note_the_subject(campaign.shard("0-of-1"),
                            {.hash = hash, .own_files = {.sources = {source}}});
  };
  EXPECT_EQ(news("1", "a\nb\nc\nd\n"), std::nullopt);
  EXPECT_EQ(news("1", "a\nB\nc\nd\n"), "Its subject is unchanged.");
  EXPECT_EQ(news("2", "a\nB\nc\nd\n"), "Changed since: a.cpp (line 2).");
  EXPECT_EQ(news("3", "a\nx\ny\nc\nz\nd\n"), "Changed since: a.cpp (between lines 2 and 5).");
  EXPECT_EQ(news("4", "a\nx\nd\n"), "Changed since: a.cpp (lines were removed after line 2).");
  EXPECT_EQ(news("5", "a\nx\nd\n"), "Changed since: its program.");
}

TEST_F(Campaign, KeepsAndSharesACorpusWithoutLibFuzzer) {
  plan.targets[0].file.clear();
  EXPECT_EQ(run_campaign(campaign, plan).no_verdict, std::nullopt);
  const Status first = status();
  EXPECT_GT(first.coverage.features, 500);

  // Another shard has all those features before it runs anything, and runs each input first.
  GameCorpus corpus(campaign, campaign.shard("1-of-2"), subject.traits());
  corpus.catch_up();
  EXPECT_EQ(corpus.features(), first.coverage.features);
  std::set<std::string> left;
  for (const fs::path& file : all_inputs(campaign, "differential")) left.insert(read_file(file));
  const Draw draw = corpus.inputs_and_edits(Random(1));
  for (std::size_t count = left.size(); count > 0; --count) left.erase(encode({draw().back()}));
  EXPECT_THAT(left, testing::IsEmpty());
}

TEST_F(Campaign, KeepsTheBoardsThatHoldRecordsUntilTheyAreBeaten) {
  const ShardFolder shard = campaign.shard(plan.shard_name);
  const auto records_of = [](int size) {
    Records records;
    records.offer(Board(Grid(size)), {.quantities = {{{}, size}}});
    return records;
  };
  Extremes(campaign, shard).keep(records_of(5));
  Extremes resumed(campaign, shard);
  resumed.catch_up();
  resumed.keep(records_of(6));
  EXPECT_EQ(resumed.next_earlier_one(), Input{Board(Grid(5))});
  resumed.keep(records_of(7));
  resumed.catch_up();
  EXPECT_EQ(resumed.next_earlier_one(), Input{});
  EXPECT_THAT(files_in(shard.corpus(extremes_corpus)),
              testing::ElementsAre(shard.corpus(extremes_corpus) /
                                   corpus_name_of(encode({Board(Grid(7))}))));
}

TEST_F(Campaign, FailsAtAFindingThatAnotherShardHasMadeMeanwhile) {
  is_faulty = true;
  const ShardFolder shard = campaign.shard("1-of-2");
  Scoreboard scoreboard(shard, plan.version(), plan.warn);
  Triager triager(campaign, plan, scoreboard);
  run();
  StageSearch(campaign, plan, triager, scoreboard)
      .run({shard.worker(0), subject, 1, Seconds{1}, false,
            [&] { return triager.has_open_finding(); }});
  EXPECT_TRUE(triager.has_open_finding());
}

TEST_F(Campaign, DoesNotTakeAWorkerThatHangsForQuiet) {
  Scoreboard scoreboard(campaign.shard(plan.shard_name), plan.version(), plan.warn);
  Triager triager(campaign, plan, scoreboard);
  const ShardFolder shard = campaign.shard(plan.shard_name);
  Leftovers leftovers(plan, shard, triager, [] { return false; });
  const auto has_file = [&](const char* name) { return fs::exists(campaign.root() / name); };
  FuzzerTurns turns(campaign, plan, triager, scoreboard, leftovers,
                    {[] { return false; }, [&] { return has_file("quiet"); }});
  write_worker(
      "#!/bin/sh\ntouch quiet; sleep 1; touch waited; echo 'stat::number_of_executed_units: 1' "
      ">&2; sleep 20; touch ended\n");
  Random seeds(1);
  turns.run(shard.worker(0), Seconds{60}, seeds);
  EXPECT_TRUE(has_file("waited"));
  EXPECT_FALSE(has_file("ended"));
}

TEST_F(Campaign, SeesAFaultFoundFixedAndComeBack) {
  plan.stops_at_a_finding = is_faulty = true;
  run(saving_a_failure);
  const StoredFinding found = status().findings.at(0).finding;
  EXPECT_THAT(said, HasSubstr("new finding " + found.name()));
  EXPECT_EQ(found.input(), Input{Board(Grid(6))});

  is_faulty = false;
  run();
  EXPECT_THAT(said, HasSubstr("Fixed: "));
  EXPECT_EQ(status().open_findings(), 0);

  is_faulty = true;
  run();
  ASSERT_EQ(status().findings.size(), 1);
  EXPECT_TRUE(status().findings[0].finding.state.is_reopened());
}

TEST_F(Campaign, FindsByItsOwnSearchWhatTheWorkerMisses) {
  is_faulty = true;
  run();
  EXPECT_EQ(status().open_findings(), 1);
  EXPECT_EQ(status().waiting_failures, 0);
}

TEST_F(Campaign, IsMergedOnceHoweverOftenThatIsAsked) {
  plan.stops_at_a_finding = is_faulty = true;
  run(saving_a_failure);
  const CampaignFolder all = folder_named("all");
  const std::size_t inputs = status().corpus_inputs;
  const auto counts = [&] {
    const MergeCount count = merge(all, {&campaign, 1}, plan.warn);
    return std::array{count.inputs, count.findings, count.ledgers};
  };
  EXPECT_THAT(counts(), testing::ElementsAre(inputs, 1, 1));
  EXPECT_THAT(counts(), testing::ElementsAre(0, 0, 0));
  EXPECT_EQ(read_status(all, plan.warn).findings.at(0).hits.count,
            status().findings.at(0).hits.count);

  write_state(status().findings[0].finding.folder, {true, current_date()});
  counts();
  EXPECT_EQ(read_status(all, plan.warn).open_findings(), 0);
}

TEST_F(Campaign, HasNoVerdictBesideAFindingThatCannotBeRead) {
  write_file(campaign.findings() / "one/finding.json", "{ spoiled");
  EXPECT_THAT(run().no_verdict.value(), HasSubstr("findings/one, which is damaged"));
  EXPECT_FALSE(fs::exists(campaign.findings() / "one"));
}

TEST_F(Campaign, HasNoVerdictWhileAnotherShardThatHasEndedHoldsAFailureOfItsSubject) {
  const WorkerFolder worker = campaign.shard("1-of-2").worker(0);
  write_file(worker.failures("another subject") / "crash-1", "\x06");
  EXPECT_EQ(run().no_verdict, std::nullopt);
  write_file(worker.failures("the fake") / "crash-1", "\x06");
  EXPECT_THAT(run().no_verdict.value_or(""), HasSubstr("1-of-2"));
}

TEST_F(Campaign, StopsWithTheLogOfAWorkerThatCannotStart) {
  write_worker("#!/bin/sh\necho no such library >&2; exit 127\n");
  EXPECT_THAT([&] { run_campaign(campaign, plan); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("no such library")));
}

TEST_F(Campaign, HasNoVerdictIfWorkersKeepDyingUnlessTheMachineWasPaused) {
  for (const bool was_paused : {false, true}) {
    const ShardFolder shard = campaign.shard(plan.shard_name);
    Scoreboard scoreboard(shard, plan.version(), plan.warn);
    Triager triager(campaign, plan, scoreboard);
    Leftovers leftovers(plan, shard, triager, [] { return false; });
    const WorkerRun worker{plan.targets[0], shard.worker(0)};
    for (int deaths = 1; deaths <= 2; ++deaths) {
      write_file(worker.folder.failures("the fake") / "timeout-1", "\x06");
      leftovers.look_into({.exit = {.errors = "==1== ERROR: libFuzzer: timeout after 5 seconds\n"},
                           .was_paused = was_paused},
                          worker);
      EXPECT_EQ(triager.no_verdict().has_value(), deaths == 2 && !was_paused);
    }
  }
}

TEST_F(Campaign, PutsOffAFurtherFailureThatThereIsNoTimeToCompare) {
  FakeSubject twice_faulty(
      [](std::span<const Board> cases, std::size_t index) {
        const int size = cases[index].size();
        return size == 6 ? Act::wrong : size == 7 ? Act::hang : Act::right;
      },
      FakeSubject::engine);
  plan.subject = &twice_faulty;
  const ShardFolder shard = campaign.shard(plan.shard_name);
  const auto recover = [&](const Deadline& for_a_further_finding) {
    Scoreboard scoreboard(shard, plan.version(), plan.warn);
    Triager triager(campaign, plan, scoreboard);
    triager.end_by({}, for_a_further_finding);
    triager.try_cases({Board(Grid(6))});
    Leftovers(plan, shard, triager, [] { return false; }).recover(false);
    EXPECT_EQ(triager.no_verdict(), std::nullopt);
    return std::pair(status().open_findings(), status().waiting_failures);
  };
  write_file(shard.worker(0).failures("the fake") / "endless-loop-1.txt",
             to_text(Input{Board(Grid(7))}));
  EXPECT_THAT(recover(Deadline(Seconds{0})), testing::Pair(1, 1));
  EXPECT_THAT(recover({}), testing::Pair(2, 0));
}

TEST_F(Campaign, LeavesOutOfAReplayOnlyTheInputsThatKillTheTarget) {
  write_worker(
      "#!/bin/sh\nfor word; do [ -f \"$word\" ] || continue\necho \"Running: $word\" >&2; [ $word "
      "= fatal ] && exit 1; done\necho $* >> whole\n");
  const Words inputs{"first", "fatal", "last"};
  for (const std::string& name : inputs) write_file(campaign.root() / name, "");
  replay_inputs(campaign, plan.targets[0], inputs, "A=1", plan.warn);
  EXPECT_THAT(
      read_file(campaign.root() / "whole"),
      testing::AllOf(HasSubstr("first"), HasSubstr("last"), testing::Not(HasSubstr("fatal"))));
  EXPECT_THAT(said, HasSubstr("died of 1 input"));
}

TEST_F(Campaign, KeepsAFailureOfTheTextReaderUntilThatPasses) {
  write_worker("#!/bin/sh\necho 'a.cpp:7:3: runtime error: index 9 out of bounds' >&2; exit 1\n");
  const TargetProgram reader{TargetKind::reader, plan.targets[0].file, reader_subject};
  const std::string name =
      triage_text(reader, {"crash-1", "5 x"}, {}, campaign.findings(), 1).value();
  const StoredFinding stored = read_finding(campaign.findings() / name);
  EXPECT_EQ(stored.cause.site, "a.cpp:7");
  EXPECT_EQ(recheck_text(reader, stored).state, Rechecked::State::open);
  write_worker("#!/bin/sh\n");
  EXPECT_EQ(recheck_text(reader, stored).state, Rechecked::State::fixed);
}

TEST_F(Campaign, OpensWhatTheFirstReleaseWroteAndRefusesALaterFormat) {
  const Status pinned = read_status(
      CampaignFolder::open(PINCHECK_SOURCE_DIR "/corpus/formats/campaign-1"), plan.warn);
  EXPECT_EQ(said, "");
  EXPECT_EQ(pinned.open_findings(), 1);
  EXPECT_GT(pinned.total_executions(), 0);
  write_file(campaign.manifest(), R"({"format": 2})");
  EXPECT_THROW(CampaignFolder::open(campaign.root()), UsageError);
}

}  // namespace
}  // namespace pincheck::fuzz

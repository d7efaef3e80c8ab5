// Whole campaigns, with a shell script for a worker and a fake subject.
#include "fuzz/campaign/campaign.hpp"

#include <gmock/gmock.h>

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/coverage_plot.hpp"
#include "fuzz/campaign/leftovers.hpp"
#include "fuzz/campaign/merge.hpp"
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
  EXPECT_EQ(first.corpus_inputs, 1);

  write_file(
      campaign.shard(plan.shard_name).corpus(TargetKind::differential) / corpus_name_of("one"),
      "another");
  run();
  EXPECT_THAT(said, HasSubstr("damaged"));
  EXPECT_EQ(status().corpus_inputs, 1);
  EXPECT_EQ(status().shards, 1);
  const std::vector<Ledger> ledgers = read_ledgers(campaign, plan.warn);
  ASSERT_EQ(ledgers.size(), 2);
  EXPECT_EQ(status().total_executions(), first.total_executions() + ledgers[1].total_executions());
  EXPECT_THAT(plot_coverage(ledgers), HasSubstr("<polyline"));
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
  const auto counts = [&] {
    const MergeCount count = merge(all, {&campaign, 1}, plan.warn);
    return std::array{count.inputs, count.findings, count.ledgers};
  };
  EXPECT_THAT(counts(), testing::ElementsAre(1, 1, 1));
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
    Scoreboard scoreboard(shard, plan.warn);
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

#include "explain/explain.hpp"

#include "harness/generators/families.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/search/sources/stages.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

Finding first_finding_of(Subject& subject) {
  return search_once(subject, BoardStream({{judge_min_size, 8}}, Random(1)).take(300), {})
      .findings.at(0);
}

TEST(Explain, GivesTheRuleTheGameAndTheLikenessOfAKnownFault) {
  for (const View view : {View::maximum_only, View::every_start}) {
    const Fault& fault = fault_named("wormhole-scores");
    InProcess subject = fault.subject(view);
    Finding finding = first_finding_of(subject);
    explain(finding, subject, {});
    const auto& [rules, game, diagnosis, matters] = finding.explanation;
    ASSERT_EQ(rules.value().broken.size(), 1);
    EXPECT_EQ(rules->broken[0].name, "wormhole");
    EXPECT_FALSE(is_pass(check(subject, rules->broken[0].example).verdict));
    EXPECT_NE(game.value().path.back().score, reference::play(finding.input[0], game->start).score);
    EXPECT_EQ(diagnosis.value().arguments()[0], fault.description);
  }
}

TEST(Explain, LikensFaultsThatNeedALargeBoardOrAnEarlierCase) {
  for (const char* name : {"gives-up-after-10000", "score-in-a-byte", "maximum-from-previous-case",
                           "black-hole-from-previous-case"}) {
    InProcess subject = subject_named(name, View::maximum_only);
    std::vector<Source> sources = all_sources({subject.traits().domain, 1});
    const Budget budget{.minimizing_work = Seconds{0.3}, .on_finding = explain};
    const Explanation explanation = search(sources, subject, budget).findings.at(0).explanation;
    EXPECT_TRUE(explanation.diagnosis.value_or(Sentence()).has(std::string("fault.") + name))
        << name;
  }
}

TEST(Explain, BlamesTheGameThatNeverEnds) {
  InProcess subject = subject_named("never-stops-at-start", View::maximum_only);
  Finding finding = first_finding_of(subject);
  explain(finding, subject, {});
  EXPECT_EQ(finding.explanation.wrong_game.value().how, WrongGame::How::never_ends);
}

TEST(Explain, LikensAnUnknownFaultToNone) {
  FakeSubject subject = FakeSubject::doing(Act::wrong, is_seven);
  Finding finding = first_finding_of(subject);
  explain(finding, subject, {});
  EXPECT_EQ(finding.explanation.diagnosis, std::nullopt);
}

TEST(Explain, KeepsTheFindingWhenTheSubjectCannotBeRun) {
  FakeSubject subject = FakeSubject::doing(Act::wrong, is_seven);
  Finding finding = first_finding_of(subject);
  FakeSubject gone(
      [](std::span<const Board>, std::size_t) -> Act { throw std::runtime_error("no disk"); });
  explain(finding, gone, {});
  EXPECT_EQ(in_english(finding.remarks),
            std::vector<std::string>{"The investigation was cut short: no disk"});
}

}  // namespace
}  // namespace pincheck

#include "explain/explain.hpp"

#include "harness/generators/families.hpp"
#include "harness/search/fake_subject.hpp"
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
    bool has_heard = false;
    explain_in_two_steps(finding, subject, {}, [&] {
      has_heard = finding.explanation.rules && !finding.explanation.diagnosis;
    });
    const auto& [rules, game, diagnosis] = finding.explanation;
    EXPECT_TRUE(has_heard);
    ASSERT_EQ(rules.value().broken.size(), 1);
    EXPECT_EQ(rules->broken[0].name, "wormhole");
    EXPECT_FALSE(is_pass(check(subject, rules->broken[0].example).verdict));
    EXPECT_NE(game.value().path.back().score, reference::play(finding.input[0], game->start).score);
    EXPECT_NE(diagnosis.value().find(fault.description), std::string::npos);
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
  EXPECT_EQ(finding.remarks, std::vector<std::string>{"The investigation was cut short: no disk"});
}

}  // namespace
}  // namespace pincheck

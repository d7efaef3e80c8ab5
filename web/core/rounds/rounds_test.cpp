#include "web/core/rounds/rounds.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "harness/findings/report/report.hpp"
#include "harness/subjects/faults/model.hpp"
#include "support/samples.hpp"
#include "support/text.hpp"
#include "web/core/rounds/plan.hpp"
#include "web/core/rounds/sample_rounds.hpp"

namespace pincheck::web {
namespace {

using Names = std::set<std::string>;
using Printer = std::function<std::string(const Input&)>;

enum class Output { as_it_goes, held_back };

Printer printer_of(const Fault& fault, Output output = Output::as_it_goes) {
  return [=](const Input& cases) {
    const Run run = fault.subject(View::maximum_only).run(cases, {});
    std::string text;
    if (output == Output::held_back && !is_pass(run.ending)) return text;
    for (std::size_t index = 0; index < run.answers.size(); ++index)
      text += answer_line(index + 1, run.answers[index].score);
    return text;
  };
}

Names names_in(const Assessment& assessment) {
  Names names;
  if (!assessment.finding || !assessment.finding->explanation.rules) return names;
  for (const BrokenRule& rule : assessment.finding->explanation.rules->broken)
    names.insert(rule.name);
  return names;
}

// Holds every round to what the page promises.
std::vector<Assessment> play(const Printer& print, std::size_t rounds_to_play = SIZE_MAX) {
  Rounds rounds = fresh_rounds();
  std::vector<Assessment> all;
  while (!rounds.cases().empty() && all.size() < rounds_to_play) {
    const Input& cases = rounds.cases();
    EXPECT_TRUE(is_judge_legal(cases));
    EXPECT_LE(to_text(cases).size(), to_text(suites().full).size());
    EXPECT_LE(cases.size(), all.empty() ? judge_case_count : 601);
    all.push_back(rounds.take(print(cases), Whole::confirmed));
    if (all.back().finding) {
      EXPECT_LE(all.back().finding->input.size(), judge_case_count);
      const Finding& shown = *all.back().finding;
      if (shown.failure.actual && shown.input != rounds.cases())
        EXPECT_NE(shown.input.size(), rounds.cases().size());
    }
  }
  EXPECT_LE(all.size(), 3);
  return all;
}

bool fails_on(const Fault& fault, const Input& cases) {
  return printer_of(fault)(cases) != right_output(cases);
}

TEST(Rounds, PassARightProgramOnTheFirstRoundAndThenTheFullSuite) {
  Rounds rounds = fresh_rounds();
  for (int round = 0; round < 2; ++round) {
    const Assessment assessment = rounds.take(right_output(rounds.cases()));
    EXPECT_FALSE(assessment.finding || assessment.stopped_at);
    EXPECT_TRUE(assessment.remarks.empty());
    for (const CaseResult& one : assessment.cases) EXPECT_EQ(one.given, one.answer);
    const Input reversed(suites().full.rbegin(), suites().full.rend());
    EXPECT_TRUE(rounds.cases() == (round == 0 ? reversed : Input{}));
  }
  EXPECT_EQ(refusal_of(rounds, ""), "paste.no-round");
}

TEST(Rounds, RaiseNoAlarmForAnUnusualRightProgram) {
  for (const Fault& fault : fault_catalogue()) {
    if (!fault.is_correct) continue;
    EXPECT_FALSE(play(printer_of(fault), 1)[0].finding) << fault.name;
  }
}

TEST(Rounds, ExposeInTheFirstAllThatTheSmallSuiteDoes) {
  const Input first = fresh_rounds().cases();
  for (const Fault& fault : all_faults())
    EXPECT_TRUE(fails_on(fault, first) || !fails_on(fault, suites().small)) << fault.name;
}

TEST(Rounds, NameTheRuleOfASlipAndNoOther) {
  int unnamed = 0;
  const std::size_t stride = takes_full_samples() ? 1 : 7;
  for (std::size_t index = 0; index < all_faults().size(); index += stride) {
    const Fault& slip = all_faults()[index];
    if (!slip.situation) continue;
    const Names rule{all_situations()[*slip.situation].rule};
    SCOPED_TRACE(*rule.begin() + ": " + slip.instead.english());
    const std::vector<Assessment> all = play(printer_of(slip));
    for (const Assessment& one : all) EXPECT_TRUE(names_in(one).empty() || names_in(one) == rule);
    // A program that stops in every round shows too few failures to tell some rules apart.
    const bool has_always_stopped =
        std::ranges::all_of(all, [](const Assessment& one) { return one.stopped_at.has_value(); });
    EXPECT_TRUE(names_in(all.back()) == rule || (has_always_stopped && ++unnamed <= 3));
    const Finding& finding = all.back().finding.value();
    ASSERT_EQ(finding.input.size(), 1);
    EXPECT_EQ(finding.input[0].size(), judge_min_size);
    EXPECT_TRUE(fails_on(slip, finding.input));
    EXPECT_FALSE(says(all.back(), "round.not-yet-alone"));
  }
}

TEST(Rounds, NameARuleAtOnceAndSayThatTheBoardHasNotFailedAlone) {
  const std::vector<Assessment> all = play(printer_of(fault_named("wormhole-scores")));
  ASSERT_EQ(all.size(), 2);
  EXPECT_EQ(names_in(all[0]), Names{"wormhole"});
  EXPECT_TRUE(says(all[0], "round.not-yet-alone"));
  EXPECT_EQ(all[0].finding->minimality.claim, Minimality::Claim::not_minimized);
  const Finding& finding = *all[1].finding;
  EXPECT_EQ(finding.subject, "your program");
  EXPECT_EQ(finding.input[0].piece_count(), 2);
  EXPECT_TRUE(finding.explanation.wrong_game && finding.explanation.rules->broken[0].game);
}

TEST(Rounds, NameARuleThatIsBrokenInAnUnknownWay) {
  const Fault odd{"odd", [](faults::Rules& rules) {
                    rules.wormhole = [](faults::Game& game, Position twin) {
                      game.score += game.grid[twin] == wormhole(2) ? 7 : 0;
                      game.position = twin;
                    };
                  }};
  EXPECT_EQ(names_in(play(printer_of(odd), 2).back()), Names{"wormhole-8"});
}

TEST(Rounds, NameBothOfTwoFaults) {
  const Fault both = combined(fault_named("black-hole-scores"), fault_named("skips-last-row"));
  EXPECT_EQ(names_in(play(printer_of(both), 3).back()), (Names{"black-hole", "starts"}));
}

TEST(Rounds, NameNoRuleForFailuresThatFollowNone) {
  const Fault constant{"constant",
                       [](faults::Rules& rules) { rules.answer = [](int) { return 0; }; }};
  const Printer erratic = [](const Input& cases) {
    std::string text;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const bool errs = hash_bytes(to_text({&cases[index], 1}), 0) % 5 == 0;
      text += answer_line(index + 1, fast_answer(cases[index]).score + (errs ? 1 : 0));
    }
    return text;
  };
  for (const Printer& print : {printer_of(constant), erratic}) {
    for (const Assessment& one : play(print, 3)) {
      EXPECT_TRUE(one.finding);
      EXPECT_EQ(names_in(one), Names{});
    }
  }
}

TEST(Rounds, NarrowALeftoverDownAndBlameNothingElse) {
  for (const char* name : {"maximum-from-previous-case", "wormholes-from-previous-case",
                           "black-hole-from-previous-case"}) {
    SCOPED_TRACE(name);
    const std::vector<Assessment> all = play(printer_of(fault_named(name)));
    EXPECT_LE(all.size(), 3);
    EXPECT_EQ(names_in(all[0]), Names{});
    EXPECT_TRUE(says(all[0], "round.not-yet-alone"));
    EXPECT_TRUE(names_in(all[1]).empty() || names_in(all[1]) == Names{"earlier-case"});
    EXPECT_EQ(names_in(all.back()), Names{"earlier-case"});
    const Finding& finding = all.back().finding.value();
    EXPECT_TRUE(finding.needs_earlier_case);
    // A program that stops needs a round more to show that it is right alone.
    EXPECT_EQ(finding.input.size(), all[0].stopped_at.value_or(1) + 1);
    EXPECT_TRUE(fails_on(fault_named(name), finding.input));
    EXPECT_FALSE(fails_on(fault_named(name), {finding.input.back()}));
  }
}

TEST(Rounds, NameNoLeftoverInAProgramThatWasMendedBetweenThem) {
  Rounds rounds = fresh_rounds();
  rounds.take(printer_of(fault_named("maximum-from-previous-case"))(rounds.cases()));
  const Assessment assessment = rounds.take(right_output(rounds.cases()));
  EXPECT_EQ(names_in(assessment), Names{});
  EXPECT_TRUE(says(assessment, "round.did-not-recur"));
}

TEST(Rounds, NameTheCaseThatOnlyALargeBoardShows) {
  for (const Output output : {Output::as_it_goes, Output::held_back}) {
    const Fault& fault = fault_named("reads-past-the-array");
    const Assessment last = play(printer_of(fault, output)).back();
    ASSERT_EQ(last.finding.value().input.size(), 1);
    EXPECT_TRUE(fails_on(fault, last.finding->input));
    EXPECT_EQ(names_in(last), Names{});
    EXPECT_TRUE(says(last, "round.only-large-boards"));
    EXPECT_FALSE(says(last, "round.not-yet-alone"));
  }
}

TEST(Rounds, TryTheLargestSizeInTheFirst) {
  const Assessment first = play(printer_of(fault_named("reads-past-the-array")), 1)[0];
  EXPECT_EQ(first.finding.value().input.back().size(), judge_max_size);
}

TEST(Rounds, BlameNoBoardOfAProgramThatPrintsNothingUntilItFailsAlone) {
  const Fault& fault = fault_named("stops-only-with-first-heading");
  const std::vector<Assessment> all = play([](const Input&) { return ""; });
  EXPECT_FALSE(all[0].stopped_at || all[0].finding.value().failure.case_index);
  EXPECT_TRUE(says(all[0], "round.nothing-printed"));
  ASSERT_EQ(all.back().finding.value().input.size(), 1);
  EXPECT_FALSE(says(all.back(), "round.not-yet-alone"));
  for (const Fault* each : {&fault, &fault_named("circles-between-wormholes")}) {
    for (const Assessment& one : play(printer_of(*each, Output::held_back)))
      EXPECT_TRUE(!one.finding || fails_on(*each, one.finding->input));
  }
}

}  // namespace
}  // namespace pincheck::web

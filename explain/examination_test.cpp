#include "explain/examination.hpp"

#include "explain/blame.hpp"
#include "explain/suspects.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/subjects/faults/model.hpp"
#include "support/samples.hpp"

namespace pincheck {
namespace {

std::vector<Fault> all_slips() {
  std::vector<Fault> slips;
  std::ranges::copy_if(all_faults(), std::back_inserter(slips),
                       [](const Fault& fault) { return fault.situation.has_value(); });
  return slips;
}

Examination examination_of(Subject& subject) {
  Finding finding;
  finding.input = {Board(Grid(5))};
  return examine(subject, finding, {}).value();
}

Examination examination_of(const Fault& fault) {
  InProcess subject = fault.subject(View::maximum_only);
  return examination_of(subject);
}

std::set<std::string> names_in(const Examination& examination) {
  std::set<std::string> names;
  for (const BrokenRule& rule : examination.broken) names.insert(rule.name);
  return names;
}

bool calls_sound(const Examination& examination, const std::string& name) {
  return std::ranges::any_of(examination.sound, [&](const SoundRules& rules) {
    return std::ranges::count(rules.names, name) > 0;
  });
}

TEST(Questions, AreLegalAndTestEverySituationOften) {
  std::array<int, situation::count> tests{};
  for (const Question& question : all_questions()) {
    ASSERT_TRUE(is_judge_legal(question.board));
    for (int which = 0; which < situation::count; ++which)
      tests[which] += question.exercise.tested[which] ? 1 : 0;
  }
  for (int which = 0; which < situation::only_empty_starts; ++which)
    EXPECT_GE(tests[which], 10) << all_situations()[which].should.english();
}

TEST(Examination, FindsEveryRuleSoundInARightSolution) {
  for (const Fault& fault : fault_catalogue()) {
    if (!fault.is_correct) continue;
    const Examination examination = examination_of(fault);
    EXPECT_TRUE(examination.broken.empty()) << fault.name;
    EXPECT_TRUE(examination.undecided.empty()) << fault.name;
    EXPECT_TRUE(calls_sound(examination, "turn-4-right")) << fault.name;
  }
}

TEST(Examination, NamesTheRuleOfEachSlipAndNoOther) {
  const std::size_t stride = takes_full_samples() ? 1 : 7;
  for (std::size_t index = 0; index < all_slips().size(); index += stride) {
    const Fault slip = all_slips()[index];
    const Situation& situation = all_situations()[*slip.situation];
    const Examination examination = examination_of(slip);
    EXPECT_EQ(names_in(examination), std::set{situation.rule})
        << situation.should.english() << "; " << slip.instead.english();
    EXPECT_FALSE(calls_sound(examination, situation.rule))
        << situation.should.english() << "; " << slip.instead.english();
    for (const Mistake& mistake : examination.mistakes)
      EXPECT_EQ(mistake.slip != nullptr ? mistake.slip->instead : slip.instead, slip.instead)
          << situation.should.english();
  }
}

TEST(Examination, NamesBothOfTwoFaults) {
  const Examination examination = examination_of(
      combined(fault_named("turn-4-right-down"), fault_named("wormhole-10-ignored")));
  EXPECT_EQ(names_in(examination), (std::set<std::string>{"turn-4-right", "wormhole-10"}));
  EXPECT_TRUE(calls_sound(examination, "wormhole-9"));
  for (const Mistake& mistake : examination.mistakes)
    EXPECT_NE(mistake.slip, nullptr) << describe(mistake).english();
}

TEST(Examination, NamesNoThirdRuleForTwoSlips) {
  Random random(1);
  int named = 0;
  const int pairs = takes_full_samples() ? 150 : 20;
  for (int pair = 0; pair < pairs; ++pair) {
    const Fault one = random.pick(all_slips());
    const Fault other = random.pick(all_slips());
    const Situation& first = all_situations()[*one.situation];
    const Situation& second = all_situations()[*other.situation];
    const Examination examination = examination_of(combined(one, other));
    named += examination.broken.empty() ? 0 : 1;
    for (const Mistake& mistake : examination.mistakes) {
      const Situation& blamed = all_situations()[mistake.situation];
      const auto fits = [&](const Situation& planted) {
        return blamed.rule == planted.rule || (blamed.topic == planted.topic &&
                                               (is_family(planted.rule) || is_family(blamed.rule)));
      };
      EXPECT_TRUE(fits(first) || fits(second))
          << blamed.should.english() << " <= " << first.rule << ": " << one.instead.english()
          << " + " << second.rule << ": " << other.instead.english();
    }
  }
  EXPECT_GE(named, 0.9 * pairs);
}

TEST(Examination, NamesARuleThatIsBrokenInAnUnknownWay) {
  const Fault odd{"odd", [](faults::Rules& rules) {
                    rules.wormhole = [](faults::Game& game, Position twin) {
                      game.score += game.grid[twin] == wormhole(2) ? 7 : 0;
                      game.position = twin;
                    };
                  }};
  const Examination examination = examination_of(odd);
  ASSERT_EQ(names_in(examination), std::set<std::string>{"wormhole-8"});
  EXPECT_EQ(examination.mistakes[0].slip, nullptr);
}

// No slip is just like these, so only the situations can keep a sound rule from the blame.
TEST(Examination, BlamesComingHomeForAGameThatEndsOnAnotherEmptyCell) {
  for (const auto line : {&Position::row, &Position::column}) {
    const Fault early{"early", [=](faults::Rules& rules) {
                        rules.after_step = [=](faults::Game& game) {
                          const Position cell = game.position;
                          if (game.grid.contains(cell) && game.grid[cell] == Tile::empty &&
                              cell.*line == game.start.position.*line)
                            game.end();
                        };
                      }};
    EXPECT_EQ(names_in(examination_of(early)), std::set<std::string>{"home"});
    EXPECT_EQ(names_in(examination_of(combined(early, fault_named("turn-3-right-up")))),
              (std::set<std::string>{"home", "turn-3-right"}));
  }
}

TEST(Examination, BlamesOnlyTheEarlierCaseForWhatThatLeaves) {
  for (const char* name : {"maximum-from-previous-case", "wormholes-from-previous-case"})
    EXPECT_EQ(names_in(examination_of(fault_named(name))), std::set<std::string>{"earlier-case"})
        << name;
}

TEST(Examination, NamesNoRuleForFailuresThatFollowNone) {
  for (const int one_in : {1, 2, 5, 20}) {
    FakeSubject subject = FakeSubject::doing(Act::wrong, [=](const Board& board) {
      std::uint64_t hash = 0;
      for (const Tile tile : board.tiles()) hash = scramble(hash + number_of(tile) + 2);
      return hash % one_in == 0;
    });
    const Examination examination = examination_of(subject);
    EXPECT_EQ(names_in(examination), std::set<std::string>{}) << one_in;
    EXPECT_GT(examination.unexplained, 0U);
  }
}

TEST(Examination, NamesNoRuleForAnAnswerThatNeverChanges) {
  for (const int answer : {0, 1, 2, 3}) {
    const Fault constant{"constant",
                         [=](faults::Rules& rules) { rules.answer = [=](int) { return answer; }; }};
    EXPECT_EQ(names_in(examination_of(constant)), std::set<std::string>{}) << answer;
  }
}

TEST(Examination, NamesNoRuleForASlipInCertainScores) {
  for (int score = 1; score <= 11; ++score) {
    const std::function<int(int)> slips[]{[=](int best) { return best == score ? best + 2 : best; },
                                          [=](int best) { return best == score ? best - 1 : best; },
                                          [=](int best) { return std::min(best, score + 1); }};
    for (const auto& slip : slips) {
      const Fault odd{"odd", [&](faults::Rules& rules) { rules.answer = slip; }};
      EXPECT_EQ(names_in(examination_of(odd)), std::set<std::string>{})
          << score << " becomes " << slip(score);
    }
  }
}

TEST(Examination, FindsTheRuleBehindHangsOfASubjectThatHoldsItsOutputBack) {
  FakeSubject subject = FakeSubject::doing(Act::hang, [](const Board& board) {
    return exercise_of(board).used[situation::turn_at(Tile::upper_left, Heading::up)];
  });
  subject.buffers_its_output = true;
  EXPECT_EQ(names_in(examination_of(subject)), std::set<std::string>{"turn-2-up"});
  EXPECT_LT(subject.work_done(), Seconds{3.5});
}

// The hangs come in games that first pass the block the other way, which is not to blame.
TEST(Examination, BlamesNoSoundRuleForHangsAmongWrongNumbers) {
  const Fault odd{"odd", [](faults::Rules& rules) {
                    fault_named("turn-1-left-right").plant(rules);
                    rules.answer = [](int best) { return 3 * best + 1; };
                  }};
  const Examination examination = examination_of(odd);
  for (const std::string& name : names_in(examination)) EXPECT_EQ(name, "turn-1-left");
  EXPECT_TRUE(examination.sound.empty());
}

TEST(Examination, ClaimsNothingWhenTimeRunsOut) {
  FakeSubject subject = FakeSubject::doing(
      Act::wrong, [](const Board& board) { return board.count(wormhole(0)) > 0; });
  const Deadline deadline = subject.budget().deadline.within(Seconds{0.035});
  EXPECT_FALSE(examine(subject, Finding{{{Board(Grid(5))}}}, deadline));
}

// The best game of this board is right, and the black hole's game is given more.
TEST(Blame, IsolatesTheGameThatScoresTooMuch) {
  const Fault odd{"odd", [](faults::Rules& rules) {
                    rules.black_hole = [](faults::Game& game) { game.score += 9, game.end(); };
                  }};
  InProcess subject({"odd"}, View::maximum_only,
                    [&](const Deadline&) { return odd.subject(View::maximum_only).open(); });
  Grid grid(5);
  grid[{3, 3}] = Tile::black_hole;
  Finding finding{{{Board(grid)}, {.expected = Result{1}, .actual = Result{9}}}};
  const std::optional<WrongGame> game = wrong_game_of(subject, finding, Examination{}, {});
  ASSERT_TRUE(game);
  EXPECT_EQ(reference::play(finding.input[0], game->start).ending, Ending::in_black_hole);
}

}  // namespace
}  // namespace pincheck

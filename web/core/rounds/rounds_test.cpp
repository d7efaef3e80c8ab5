#include "web/core/rounds/rounds.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "board/legality.hpp"
#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "harness/findings/report/report.hpp"
#include "harness/search/oracle.hpp"
#include "harness/subjects/faults/model.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/samples.hpp"
#include "support/text.hpp"
#include "web/core/rounds/plan.hpp"

namespace pincheck::web {
namespace {

using namespace std::string_literals;
using Names = std::set<std::string>;
using Printer = std::function<std::string(const Input&)>;

const Suites& suites() {
  const auto read = [](const char* name) {
    return read_cases(read_file(fs::path(PINCHECK_SOURCE_DIR) / "corpus/suite" / name));
  };
  static const Suites both{read("input.txt"), read("small-input.txt")};
  return both;
}

Rounds fresh_rounds() {
  static const Rounds fresh(suites());
  return fresh;
}

std::string right_output(const Input& cases, int first_number = 1) {
  std::string text;
  for (const Board& board : cases) text += answer_line(first_number++, fast_answer(board).score);
  return text;
}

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

bool says(const Assessment& assessment, const std::string& id) {
  return std::ranges::count(assessment.remarks, say(id)) > 0;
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

std::string refusal_of(Rounds& rounds, std::string_view output) {
  const Input before = rounds.cases();
  try {
    rounds.take(output);
  } catch (const UsageError& error) {
    EXPECT_TRUE(rounds.cases() == before);
    return error.sentence().id();
  }
  return "";
}

std::string first_answers(const Input& cases, std::size_t count) {
  return right_output({cases.begin(), cases.begin() + count});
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

TEST(Paste, StopsAtTheCaseAfterTheLastAnswer) {
  const Input cases = fresh_rounds().cases();
  const std::string three = first_answers(cases, 3);
  for (const std::string& text :
       {three, three + "#4 ", three + "\nProcess finished with exit code 130\n",
        right_output({cases.begin(), cases.begin() + 3}, 0),
        three + "Traceback (most recent call last):\n  File \"a.py\", line 9\nKeyboardInterrupt"}) {
    const Assessment assessment = fresh_rounds().take(text, Whole::confirmed);
    EXPECT_EQ(assessment.stopped_at, 3) << text;
    EXPECT_TRUE(assessment.cases[2].given && !assessment.cases[3].given);
    EXPECT_EQ(headline_of(assessment.finding.value()).english(),
              "Crash: your program stops on this board, by a crash or an endless loop.");
  }
}

TEST(Paste, GivesTheKindAndTheLineOfAStackTrace) {
  const auto failure_after = [](const std::string& error) {
    Rounds rounds = fresh_rounds();
    return rounds
        .take(first_answers(rounds.cases(), 3) + "Exception in thread \"main\" java.lang." + error +
              "\r\n    at Solution.play(Solution.java:41)\r\n")
        .finding.value()
        .failure;
  };
  EXPECT_EQ(failure_after("ArrayIndexOutOfBoundsException: -1").kind, FailureKind::out_of_bounds);
  EXPECT_EQ(failure_after("NullPointerException").site, "Solution.java:41");
  EXPECT_EQ(failure_after("StackOverflowError").kind, FailureKind::stack_overflow);
  EXPECT_EQ(failure_after("OutOfMemoryError: Java heap space").kind, FailureKind::memory);
}

std::string with_echo(const Input& cases, const std::function<std::string(int, int)>& answer) {
  std::string text = std::to_string(cases.size()) + '\n';
  for (std::size_t index = 0; index < cases.size(); ++index) {
    append_case(text, cases[index]);
    text += answer(index + 1, fast_answer(cases[index]).score);
  }
  return text;
}

TEST(Paste, IsNoFindingForWhatAnIdeDoes) {
  const Input cases = fresh_rounds().cases();
  const std::string right = right_output(cases);
  for (const std::string& text :
       {replaced(right, "\n", " \r\n"), right.substr(0, right.size() - 1),
        "$ " + right.substr(0, right.size() - 1) + "me@pc:~/swea$ ", "\xEF\xBB\xBF" + right,
        replaced(right, " ", "\xC2\xA0"), "\x1B[0m" + right, to_text(cases) + right,
        "C:\\jdk-17\\bin\\java.exe -Dfile.encoding=UTF-8 Solution\n" + right +
            "\nProcess finished with exit code 0\n종료 코드 0(으)로 완료된 프로세스\n",
        with_echo(cases, answer_line), replaced(with_echo(cases, answer_line), "\n#", "#"),
        replaced(right, "#", "best = 3\n7\n#")}) {
    const Assessment assessment = fresh_rounds().take(text);
    EXPECT_FALSE(assessment.finding) << text;
    for (const CaseResult& one : assessment.cases) ASSERT_EQ(one.given, one.answer) << text;
  }
}

TEST(Paste, IsCheckedThoughTheJudgeWouldRefuseItsNumbering) {
  const Input cases = fresh_rounds().cases();
  const auto bare = [](int, int answer) { return std::to_string(answer) + '\n'; };
  std::string numbers;
  for (const Board& board : cases) numbers += bare(0, fast_answer(board).score);
  for (const std::string& text : {numbers, with_echo(cases, bare), right_output(cases, 0)}) {
    const Assessment assessment = fresh_rounds().take(text);
    for (const CaseResult& one : assessment.cases) ASSERT_EQ(one.given, one.answer) << text;
    EXPECT_EQ(assessment.finding.value().failure.kind, FailureKind::output_format);
    EXPECT_TRUE(says(assessment, "round.wrong-numbers"));
  }
}

TEST(Paste, IsCheckedThoughItsAnswersComeWithOtherText) {
  const std::string right = right_output(fresh_rounds().cases());
  for (const std::string& text :
       {replaced(right, "\n", " (3ms)\n"), replaced(right, "#", "N=5 #")}) {
    const Assessment assessment = fresh_rounds().take(text);
    for (const CaseResult& one : assessment.cases) ASSERT_EQ(one.given, one.answer) << text;
    EXPECT_EQ(assessment.finding.value().failure.detail.id(), "format.unexpected");
  }
}

TEST(Paste, IsAFindingIfItGoesOnAfterTheLastCase) {
  const Input cases = fresh_rounds().cases();
  const Assessment assessment =
      fresh_rounds().take(right_output(cases) + answer_line(cases.size() + 1, 3));
  EXPECT_EQ(assessment.finding.value().failure.detail.id(), "format.too-many");
  EXPECT_TRUE(says(assessment, "round.runs-on"));
}

TEST(Paste, IsAFindingIfAnErrorFollowsTheLastAnswer) {
  const Assessment assessment =
      fresh_rounds().take(right_output(fresh_rounds().cases()) +
                          "java.util.NoSuchElementException\n\tat A.main(A.java:9)\n");
  EXPECT_EQ(assessment.finding.value().failure.kind, FailureKind::crash);
  EXPECT_FALSE(assessment.finding->failure.case_index);
}

TEST(Paste, IsRefusedIfItIsTheLongOutputOfTheRoundBefore) {
  Rounds rounds = fresh_rounds();
  rounds.take("", Whole::confirmed);
  const std::string second = right_output(rounds.cases());
  rounds.take(second);
  ASSERT_EQ(rounds.cases().size(), 1);
  EXPECT_EQ(refusal_of(rounds, second), "paste.earlier-round");
}

TEST(Paste, IsRefusedIfItCannotBeTheOutput) {
  Rounds rounds = fresh_rounds();
  const Input cases = rounds.cases();
  const std::string right = right_output(cases);
  EXPECT_EQ(refusal_of(rounds, to_text(cases)), "paste.the-input");
  EXPECT_EQ(refusal_of(rounds, "#1 9\n#2 0\n#3 7\n#4 5\n#5 19\n"), "paste.the-sample");
  EXPECT_EQ(refusal_of(rounds, right + right), "paste.too-many");
  EXPECT_EQ(refusal_of(rounds, right.substr(right.find("#12"))), "paste.unreadable");
  EXPECT_EQ(refusal_of(rounds, replaced(right, " ", ": ")), "paste.unreadable");
  EXPECT_EQ(refusal_of(rounds, replaced(right, "\n", "")), "paste.unreadable");
  EXPECT_EQ(refusal_of(rounds, "FileNotFoundError: 'input.txt'"), "paste.missing-file");
  EXPECT_EQ(refusal_of(rounds, first_answers(cases, 3) + "EOFError"), "paste.out-of-input");
  for (const char* text :
       {"Solution.java:3: error: ';' expected", "Error: Main method is not static",
        "'java' is not recognized as", "'java'은(는) 내부 또는 외부 명령, 실행할",
        "오류: Solution 클래스에서 기본 메소드가 static이(가) 아닙니다"})
    EXPECT_EQ(refusal_of(rounds, text), "paste.did-not-start") << text;
  EXPECT_EQ(refusal_of(rounds, "T = int(input())\n"), "paste.the-source");
  for (const std::string& text : {""s, "no idea"s, "java.lang.Error\n\tat A.main(A.java:9)\n"s,
                                  right.substr(0, right.size() / 2)})
    EXPECT_EQ(refusal_of(rounds, text), "paste.short") << text;
  EXPECT_FALSE(rounds.take(right).finding);
  EXPECT_EQ(refusal_of(rounds, right), "paste.earlier-round");
}

}  // namespace
}  // namespace pincheck::web

#include "harness/findings/report/report.hpp"
#include "support/text.hpp"
#include "web/core/rounds/sample_rounds.hpp"

namespace pincheck::web {
namespace {

using namespace std::string_literals;

std::string first_answers(const Input& cases, std::size_t count) {
  return right_output({cases.begin(), cases.begin() + count});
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

#include "web/core/rounds/paste.hpp"

#include <algorithm>
#include <set>

#include "board/legality.hpp"
#include "harness/search/oracle.hpp"
#include "harness/subjects/process/output.hpp"
#include "solutions/stack_trace.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "web/core/rounds/console.hpp"

namespace pincheck::web {
namespace {

constexpr std::array<long long, 5> sample_answers{9, 0, 7, 5, 19};
// An IDE's own lines seldom end in a number, so this many of them are answers in some other form.
constexpr int lines_like_answers = 3;
// Two rounds do not get the same answers by chance if there are this many different ones.
constexpr std::size_t telling_variety = 3;

// The answers that the lines hold, whatever their order and number.
struct Reading {
  std::vector<long long> answers;
  // One for each answer, or none if the answers are bare numbers.
  std::vector<std::string> tags;
  std::vector<std::string_view> other_lines;
  // The first line of an answer that has other text too.
  std::optional<Failure> clutter;

  bool is_numbered_from(std::size_t first) const {
    return !tags.empty() && std::ranges::all_of(tags, [&](const std::string& tag) {
      return tag == std::to_string(first++);
    });
  }
};

// The "#t answer" in a line, or nothing.
std::string_view answer_in(std::string_view line) {
  constexpr std::string_view digits = "0123456789";
  for (std::size_t hash = line.find('#'); hash != line.npos; hash = line.find('#', hash + 1)) {
    const std::size_t gap = line.find_first_not_of(digits, hash + 1);
    const std::size_t first = line.find_first_not_of(" \t", gap);
    if (first == line.npos || gap == hash + 1 || first == gap) continue;
    const std::size_t end = std::min(line.find_first_not_of(digits, first + 1), line.size());
    if (is_number(line.substr(first, end - first))) return line.substr(hash, end - hash);
  }
  return {};
}

// A prompt may stand before the first answer and after the last. Other text is the program's.
std::optional<Failure> clutter_in(std::span<const std::string_view> lines) {
  OutputReader reader(lines.size());
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view answer = answer_in(lines[index]);
    reader.add({index == 0 ? answer.begin() : lines[index].begin(),
                index + 1 == lines.size() ? answer.end() : lines[index].end()});
    reader.add("\n");
  }
  const Run run = reader.finish(true);
  return is_pass(run.ending) ? run.format_flaw : std::get<Failure>(run.ending);
}

// Line by line, since the reader gives up on an output that is both short and wrongly numbered.
Reading reading_of(std::span<const std::string_view> lines) {
  const auto number_in = [](std::string_view text) {
    OutputReader reader(1);
    reader.add(text);
    return reader.finish(true).answers.at(0).score;
  };
  Reading tagged;
  Reading bare;
  std::vector<std::string_view> answer_lines;
  for (const std::string_view line : lines) {
    if (const std::string_view answer = answer_in(line); !answer.empty()) {
      tagged.tags.emplace_back(answer.substr(1, answer.find_first_of(" \t") - 1));
      tagged.answers.push_back(number_in(answer.substr(answer.find_last_of(" \t") + 1)));
      if (!answer_in({answer.end(), line.end()}).empty()) throw UsageError(say("paste.unreadable"));
      answer_lines.push_back(line);
    } else if (!line.starts_with('#') || !is_number(line.substr(1))) {
      // A case number by itself is the start of an answer that never came.
      tagged.other_lines.push_back(line);
    }
    is_number(line) ? bare.answers.push_back(number_in(line)) : bare.other_lines.push_back(line);
  }
  if (!answer_lines.empty()) tagged.clutter = clutter_in(answer_lines);
  return tagged.answers.empty() && !bare.answers.empty() ? bare : tagged;
}

std::size_t right_answers_in(const Round& round) {
  std::size_t right = 0;
  for (std::size_t index = 0; index < std::min(round.given.size(), round.cases.size()); ++index)
    right += round.given[index] == round.answers[index].score ? 1 : 0;
  return right;
}

// Whether it has lost count of the cases, and has not merely been given a longer input.
bool runs_past_the_end(const Reading& reading, const Round& round) {
  return round.given.size() > round.cases.size() && reading.is_numbered_from(1) &&
         (round.given.size() > judge_case_count ||
          2 * right_answers_in(round) > round.cases.size());
}

void refuse_answers_to_other_cases(const Round& round, const Record& record) {
  if (right_answers_in(round) == round.given.size()) return;
  if (std::ranges::equal(round.given, sample_answers)) throw UsageError(say("paste.the-sample"));
  const bool is_varied = std::set(round.given.begin(), round.given.end()).size() >= telling_variety;
  for (const Round& earlier : record.rounds()) {
    if (earlier.given != round.given) continue;
    // A round may begin as an earlier one did, and then it is right to get the same answers.
    const bool begins_alike =
        std::ranges::mismatch(round.cases, earlier.cases).in1 - round.cases.begin() >=
        std::ssize(round.given);
    const bool was_right =
        round.given.size() > 1 && right_answers_in(earlier) == round.given.size();
    if (!begins_alike && (is_varied || was_right)) throw UsageError(say("paste.earlier-round"));
  }
}

// Only their numbers tell which cases the answers of a short output belong to, unless most are
// right.
bool can_be_matched(const Reading& reading, const Round& round) {
  if (round.given.size() == round.cases.size() && reading.tags.empty()) return true;
  if (reading.is_numbered_from(0) || reading.is_numbered_from(1)) return true;
  const bool has_one_tag = std::set(reading.tags.begin(), reading.tags.end()).size() <= 1;
  return (has_one_tag && 2 * right_answers_in(round) > round.given.size()) ||
         round.given.size() == round.cases.size();
}

void refuse_text_without_answers(std::string_view text, const ConsoleLines& console) {
  if (console.had_echo) throw UsageError(say("paste.the-input"));
  if (contains_any(text, {": error", "SyntaxError", "IndentationError", "java: ", "Main method",
                          "main method", "기본 메소드", "is not recognized", "not found",
                          "내부 또는 외부 명령", "인식되지 않습니다"}))
    throw UsageError(say("paste.did-not-start"));
  if (contains_any(text, {"#include", "void main(", "input()", "stdin.readline"}))
    throw UsageError(say("paste.the-source"));
  const auto ends_in_a_number = [](std::string_view line) {
    return is_number(line.substr(line.size() - 1));
  };
  if (std::ranges::count_if(console.lines, ends_in_a_number) >= lines_like_answers ||
      contains_any(text, {"#1:", "#1=", "# 1 "}))
    throw UsageError(say("paste.unreadable"));
}

// These say how the program was run, and nothing about how it plays.
void refuse_a_bad_start(std::string_view text) {
  if (contains_any(text, {"FileNotFound", "NoSuchFileException"}))
    throw UsageError(say("paste.missing-file"));
  if (contains_any(text, {"Scanner.throwFor", "EOFError"}) && !contains(text, "InputMismatch"))
    throw UsageError(say("paste.out-of-input"));
  if (contains_any(text,
                   {"Unresolved compilation", "ClassNotFoundException", "load main class",
                    "기본 클래스", "UnsupportedClassVersion", "NoClassDefFound", "ModuleNotFound"}))
    throw UsageError(say("paste.did-not-start"));
}

// That is how Python says that somebody stopped it.
bool is_an_error(const std::optional<Failure>& report) {
  return report && !contains(report->log, "KeyboardInterrupt");
}

Failure breakdown_of(const std::optional<Failure>& report, Whole whole, const Round& round) {
  // A stack trace alone may be a part of the output, or belong to another input.
  if (whole == Whole::unknown && (!report || (round.is_silent() && round.cases.size() > 1)))
    throw UsageError(say("paste.short", round.given.size(), round.cases.size()));
  if (is_an_error(report)) return *report;
  return {
      .kind = FailureKind::crash, .detail = say("crash.here"), .log = report ? report->log : ""};
}

}  // namespace

Paste read_paste(std::string_view pasted, Whole whole, const Input& cases, const Record& record) {
  const std::string text = plain_text(pasted);
  const ConsoleLines console = without_echo(text);
  const Reading reading = reading_of(console.lines);
  const std::optional<Failure> report = read_stack_trace(text);

  Paste paste{{.cases = cases, .given = reading.answers}};
  Round& round = paste.round;
  for (const Board& board : cases) round.answers.push_back(fast_answer(board));
  refuse_answers_to_other_cases(round, record);
  const bool runs_on = runs_past_the_end(reading, round);
  if (runs_on) round.given.resize(cases.size());
  if (round.given.size() > cases.size()) throw UsageError(say("paste.too-many"));
  const bool is_short = round.given.size() < cases.size();
  if (is_short) refuse_a_bad_start(text);
  if (round.is_silent() && !report) refuse_text_without_answers(text, console);
  if (!round.is_silent() && !can_be_matched(reading, round))
    throw UsageError(say("paste.unreadable"));
  if (is_short) round.breakdown = breakdown_of(report, whole, round);
  if (round.is_silent()) return paste;

  paste.flaw = reading.clutter;
  if (!reading.is_numbered_from(1)) {
    paste.flaw = {
        .kind = FailureKind::output_format,
        .detail = say(reading.tags.empty() ? "format.no-numbers" : "format.wrong-numbers")};
  }
  if (paste.flaw) paste.remarks.push_back(say("round.wrong-numbers"));
  if (runs_on) {
    paste.flaw = {.kind = FailureKind::output_format, .detail = say("format.too-many")};
    paste.remarks.push_back(say("round.runs-on"));
  }
  if (is_an_error(report) && !round.breakdown) {
    paste.flaw = report;
    paste.remarks.push_back(say("round.error-at-the-end"));
  }
  if (!report && !reading.other_lines.empty()) paste.remarks.push_back(say("round.other-lines"));
  return paste;
}

}  // namespace pincheck::web

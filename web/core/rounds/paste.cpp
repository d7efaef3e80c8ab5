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

  bool is_numbered_from(std::size_t first) const {
    return !tags.empty() && std::ranges::all_of(tags, [&](const std::string& tag) {
      return tag == std::to_string(first++);
    });
  }
};

// Line by line, since the reader gives up on an output that is both short and wrongly numbered.
Reading reading_of(std::span<const std::string_view> lines) {
  Reading tagged;
  Reading bare;
  for (const std::string_view line : lines) {
    OutputReader reader(1);
    reader.add(line);
    const Run run = reader.finish(true);
    const bool is_bare = is_number(line);
    const bool is_tagged = is_pass(run.ending) && contains(line, "#");
    if (is_tagged) {
      const std::string_view rest = line.substr(line.rfind('#') + 1);
      tagged.tags.emplace_back(rest.substr(0, rest.find_first_of(" \t")));
      tagged.answers.push_back(run.answers[0].score);
    } else if (!line.starts_with('#') || !is_number(line.substr(1))) {
      // A case number by itself is the start of an answer that never came.
      tagged.other_lines.push_back(line);
    }
    is_bare ? bare.answers.push_back(run.answers[0].score) : bare.other_lines.push_back(line);
  }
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
  if (round.given.size() > round.cases.size()) throw UsageError(say("paste.too-many"));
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
  if (contains_any(text, {": error", "SyntaxError", "IndentationError", "java: "}))
    throw UsageError(say("paste.did-not-start"));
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
  if (contains_any(text, {"Unresolved compilation", "ClassNotFoundException", "load main class"}))
    throw UsageError(say("paste.did-not-start"));
}

Failure breakdown_of(std::optional<Failure> report) {
  // That is how Python says that somebody stopped it.
  if (report && !contains(report->log, "KeyboardInterrupt")) return *std::move(report);
  return {
      .kind = FailureKind::crash, .detail = say("crash.here"), .log = report ? report->log : ""};
}

}  // namespace

Paste read_paste(std::string_view pasted, const Input& cases, const Record& record) {
  const std::string text = plain_text(pasted);
  const ConsoleLines console = without_echo(text);
  const Reading reading = reading_of(console.lines);
  const std::optional<Failure> report = read_stack_trace(text);

  Paste paste{{.cases = cases, .given = reading.answers}};
  Round& round = paste.round;
  for (const Board& board : cases) round.answers.push_back(fast_answer(board));
  const bool runs_on = runs_past_the_end(reading, round);
  if (runs_on) round.given.resize(cases.size());
  refuse_answers_to_other_cases(round, record);
  if (round.given.size() < cases.size()) {
    refuse_a_bad_start(text);
    if (round.is_silent() && !report) refuse_text_without_answers(text, console);
    round.breakdown = breakdown_of(report);
  }
  if (round.is_silent()) return paste;

  if (!can_be_matched(reading, round)) throw UsageError(say("paste.unreadable"));
  if (!reading.is_numbered_from(1)) {
    paste.format_flaw = {
        .kind = FailureKind::output_format,
        .detail = say(reading.tags.empty() ? "format.no-numbers" : "format.wrong-numbers")};
    paste.remarks.push_back(say("round.wrong-numbers"));
  }
  if (runs_on) {
    paste.format_flaw = {.kind = FailureKind::output_format, .detail = say("format.too-many")};
    paste.remarks.push_back(say("round.runs-on"));
  }
  if (report && !round.breakdown) paste.remarks.push_back(say("round.error-at-the-end"));
  if (!report && !reading.other_lines.empty()) paste.remarks.push_back(say("round.other-lines"));
  return paste;
}

}  // namespace pincheck::web

#include "harness/subjects/process/serve.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cstdlib>
#include <iomanip>
#include <sstream>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "harness/subjects/process/leak_watch.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

// Only a build with runtime/count.c has it.
extern "C" [[gnu::weak]] void pincheck_finish_counting();

namespace pincheck {
namespace {

// A note is one line: one of these, the index of its case, and more.
// A game has the row, the column, the heading's index and the score that the subject gave.
constexpr std::string_view wrong_game_note = "wrong-game";
// A property has the site, the detail, the log and its name, each in quotes.
constexpr std::string_view property_note = "broken-property";
constexpr std::string_view discard_note = "discarded";

// It stands for a line break in a note.
constexpr const char* unit_separator = "\x1F";

std::string note_on(const Failure& failure, std::size_t index) {
  std::ostringstream note;
  if (failure.kind == FailureKind::broken_property) {
    note << property_note << ' ' << index;
    for (const std::string& text :
         {failure.site, failure.detail.english(), failure.log, failure.property})
      note << ' ' << std::quoted(replaced(text, "\n", unit_separator));
  } else {
    const auto [position, heading] = failure.start.value();
    note << wrong_game_note << ' ' << index << ' ' << position.row << ' ' << position.column << ' '
         << static_cast<int>(index_of(heading)) << ' ' << failure.actual.value().score;
  }
  return note.str() + '\n';
}

std::string reply_to(const InProcess::Session& session, const Board& board, std::size_t index) {
  try {
    const Answer answer = session(board);
    return (answer.excuse == Excuse::discarded ? fmt::format("{} {}\n", discard_note, index) : "") +
           answer_line(index + 1, answer.score);
  } catch (const Breakdown& breakdown) {
    const Failure& failure = breakdown.failure();
    if (failure.kind != FailureKind::broken_property && !(failure.start && failure.actual)) throw;
    std::string notes;
    for (const Failure& each : breakdown.failures()) notes += note_on(each, index);
    return notes + answer_line(index + 1, not_played);
  }
}

std::optional<Failure> wrong_game_from(std::istream& words, const Board& board) {
  Position position;
  std::size_t heading = 0;
  long long actual = 0;
  if (!(words >> position.row >> position.column >> heading >> actual) ||
      heading >= all_headings.size() || !board.is_start(position))
    return std::nullopt;
  const Start start{position, all_headings[heading]};
  const int expected = reference::play(board, start).score;
  if (actual == expected) return std::nullopt;
  return Failure{.start = start, .expected = Result{expected}, .actual = Result{actual}};
}

Failure broken_property_from(std::istream& words) {
  const auto next_text = [&] {
    std::string text;
    words >> std::quoted(text);
    return replaced(text, unit_separator, "\n");
  };
  return {.kind = FailureKind::broken_property,
          .site = next_text(),
          .detail = Sentence(next_text()),
          .log = next_text(),
          .property = next_text()};
}

}  // namespace

void serve_as_solution(const InProcess& code) {
  // Whatever the subject itself prints must not pass for an answer.
  const Descriptor answers(dup(STDOUT_FILENO));
  dup2(STDERR_FILENO, STDOUT_FILENO);
  // Nor may it read the cases that are still to come.
  const Descriptor input(dup(STDIN_FILENO));
  dup2(Descriptor(open("/dev/null", O_RDONLY)).get(), STDIN_FILENO);

  const InProcess::Session session = code.open();
  LeakWatch leaks;
  std::size_t index = 0;
  // One case is held at a time, since all the memory in use counts as the engine's.
  CaseReader reader([&](std::span<char> buffer) -> std::size_t {
    return std::max<ssize_t>(read(input.get(), buffer.data(), buffer.size()), 0);
  });
  while (const std::optional<Board> board = reader.next()) {
    leaks.before_a_call();
    write_all(answers.get(), reply_to(session, *board, index++), "an answer");
    if (leaks.has_leaked()) std::_Exit(EXIT_FAILURE);
  }
  if (pincheck_finish_counting != nullptr) pincheck_finish_counting();
  std::_Exit(leaks.has_leaked_by_the_end() ? EXIT_FAILURE : EXIT_SUCCESS);
}

void read_notes(std::string_view output, std::span<const Board> cases, Run& run) {
  for (const std::string_view line : lines_of(output)) {
    if (line.starts_with('#')) continue;
    std::istringstream words{std::string(line)};
    std::string note;
    std::size_t index = 0;
    if (!(words >> note >> index) || index >= std::min(cases.size(), run.answers.size())) continue;
    if (note == discard_note) run.answers[index].excuse = Excuse::discarded;
    std::optional<Failure> failure = note == property_note ? broken_property_from(words)
                                     : note == wrong_game_note
                                         ? wrong_game_from(words, cases[index])
                                         : std::nullopt;
    if (!failure) continue;
    failure->case_index = index;
    run.noted.push_back(*std::move(failure));
  }
}

}  // namespace pincheck

#include "harness/subjects/process/serve.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "harness/subjects/process/leak_watch.hpp"
#include "support/files.hpp"

// Only a build with runtime/count.c has it.
extern "C" [[gnu::weak]] void pincheck_finish_counting();

namespace pincheck {
namespace {

// Followed by the row, the column, the heading's index and the score that the subject gave.
constexpr std::string_view wrong_game_line = "pincheck: wrong game:";

long long score_of(const InProcess::Session& session, const Board& board) {
  try {
    return session(board).score;
  } catch (const Breakdown& breakdown) {
    const Failure& failure = breakdown.failure();
    if (!failure.start || !failure.actual) throw;
    const auto [position, heading] = *failure.start;
    fmt::print(stderr, "{} {} {} {} {}\n", wrong_game_line, position.row, position.column,
               index_of(heading), failure.actual->score);
    std::_Exit(EXIT_FAILURE);
  }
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
  long long number = 0;
  // One case is held at a time, since all the memory in use counts as the engine's.
  CaseReader reader([&](std::span<char> buffer) -> std::size_t {
    return std::max<ssize_t>(read(input.get(), buffer.data(), buffer.size()), 0);
  });
  while (const std::optional<Board> board = reader.next()) {
    leaks.before_a_call();
    const long long score = score_of(session, *board);
    if (leaks.has_leaked()) std::_Exit(EXIT_FAILURE);
    write_all(answers.get(), answer_line(++number, score), "an answer");
  }
  if (pincheck_finish_counting != nullptr) pincheck_finish_counting();
  std::_Exit(leaks.has_leaked_by_the_end() ? EXIT_FAILURE : EXIT_SUCCESS);
}

std::optional<Failure> wrong_game_in(std::string_view errors, std::span<const Board> cases,
                                     std::size_t index) {
  const std::size_t at = errors.rfind(wrong_game_line);
  if (at == std::string_view::npos || index >= cases.size()) return std::nullopt;
  std::istringstream words(std::string(errors.substr(at + wrong_game_line.size())));
  Position position;
  std::size_t heading = 0;
  long long actual = 0;
  const Board& board = cases[index];
  if (!(words >> position.row >> position.column >> heading >> actual) ||
      heading >= all_headings.size() || !board.is_start(position))
    return std::nullopt;
  const Start start{position, all_headings[heading]};
  const int expected = reference::play(board, start).score;
  if (actual == expected) return std::nullopt;
  return Failure{
      .case_index = index, .start = start, .expected = Result{expected}, .actual = Result{actual}};
}

}  // namespace pincheck

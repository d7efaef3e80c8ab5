#include "fuzz/target/serve.hpp"

#include <cstdlib>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "support/files.hpp"

namespace pincheck::fuzz {

void serve_as_solution(const Subject& subject) {
  // Whatever the subject itself prints must not pass for an answer.
  const Descriptor answers(dup(STDOUT_FILENO));
  dup2(STDERR_FILENO, STDOUT_FILENO);

  const std::unique_ptr<Session> session = subject.open();
  long long number = 0;
  for (const Board& board : read_cases(read_file("/dev/stdin"))) {
    write_all(answers.get(),
              answer_line(++number, session->answer(board, View::every_start).best.score),
              "an answer");
  }
  std::_Exit(0);
}

}  // namespace pincheck::fuzz

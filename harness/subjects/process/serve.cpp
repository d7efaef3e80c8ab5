#include "harness/subjects/process/serve.hpp"

#include <cstdlib>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "support/files.hpp"

namespace pincheck {

void serve_as_solution(const InProcess& code) {
  // Whatever the subject itself prints must not pass for an answer.
  const Descriptor answers(dup(STDOUT_FILENO));
  dup2(STDERR_FILENO, STDOUT_FILENO);

  const InProcess::Session session = code.open();
  long long number = 0;
  for (const Board& board : read_cases(read_file("/dev/stdin"))) {
    write_all(answers.get(), answer_line(++number, session(board).score), "an answer");
  }
  std::_Exit(0);
}

}  // namespace pincheck

// Makes a subject of a solution that has only a main function, compiled as solution_main.
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

#include "bench/peers/trial.hpp"

extern "C" int solution_main();

namespace {

void replace_with(int descriptor, const std::string& content) {
  const int file = memfd_create("stream", 0);
  if (pwrite(file, content.data(), content.size(), 0) < 0) std::exit(2);
  dup2(file, descriptor);
  close(file);
}

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  std::string text = "1\n" + std::to_string(board.size());
  for (const std::vector<int>& row : board) {
    text += '\n';
    for (const int number : row) text.append(std::to_string(number)).push_back(' ');
  }
  // Otherwise the next board would be read from the buffer of the last.
  std::fflush(stdin);
  // AFL++'s driver leaves words of its own in this one.
  std::fflush(stdout);
  replace_with(STDIN_FILENO, text);
  replace_with(STDOUT_FILENO, "");
  std::clearerr(stdin);
  std::cin.clear();
  solution_main();
  std::cout.flush();
  std::fflush(stdout);
  std::array<char, 32> output{};
  int answer = -1;
  if (pread(STDOUT_FILENO, output.data(), output.size() - 1, 0) > 0)
    std::sscanf(output.data(), "#1 %d", &answer);
  return answer;
}

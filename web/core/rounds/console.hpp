// Undoes what a console and a clipboard do to a program's output.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pincheck::web {

// With plain line ends and blanks, no colours, and a tab before each frame of a Java stack trace.
std::string plain_text(std::string_view pasted);

struct ConsoleLines {
  // Trimmed, and none is empty.
  std::vector<std::string_view> lines;
  bool had_echo = false;
};

// A console shows the input that it is given among the output.
ConsoleLines without_echo(std::string_view text);

bool is_number(std::string_view word);

}  // namespace pincheck::web

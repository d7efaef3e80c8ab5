// Results go to standard output, everything else to standard error.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/findings/report/drawing.hpp"
#include "support/time.hpp"

namespace pincheck::cli {

// Throws std::system_error on a closed pipe or a full disk.
void print(std::string_view text);

// A line on standard error, with foreign text in it made harmless.
void note(std::string_view line);
void warn(const std::string& message);

// Each different one so far.
std::vector<std::string> warnings();

// Colour only on a terminal and without NO_COLOR; ASCII on a terminal that is not set to UTF-8.
DrawingStyle terminal_style();

// Text that is rewritten in place on a terminal, and repeated now and then elsewhere.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  using Text = std::function<std::string()>;

  // Asks for the text only when it is time to show it. A terminal gets the screen, if there is one.
  void update(const Text& line, const Text& screen = {});

 private:
  Timer timer_;
  Seconds last_shown_{0};
};

}  // namespace pincheck::cli

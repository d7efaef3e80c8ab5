#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "support/files.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

std::mutex screen_mutex;
bool shows_live_line = false;

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1 && variable("TERM") != "dumb"; }

// Replaces the live line, if there is one. Nothing can be done about an error here.
void write_errors(const std::string& text, bool is_live) {
  const std::lock_guard lock(screen_mutex);
  if (std::exchange(shows_live_line, is_live)) std::fputs("\r\x1B[K", stderr);
  std::fputs(text.c_str(), stderr);
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool is_utf8_locale() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string_view value = variable(name);
    if (!value.empty()) return contains(value, "UTF") || contains(value, "utf");
  }
  return true;
}

}  // namespace

void print(std::string_view text) {
  write_errors("", false);
  write_all(STDOUT_FILENO, text, "to standard output");
}

void note(std::string_view line) { write_errors(printable_lines(line) + '\n', false); }

void warn(const std::string& message) { note("pincheck: warning: " + printable(message)); }

DrawingStyle terminal_style() {
  const bool on_terminal = is_terminal(STDOUT_FILENO);
  return {.has_colour = on_terminal && variable("NO_COLOR").empty(),
          .is_ascii = on_terminal && !is_utf8_locale()};
}

Progress::~Progress() { write_errors("", false); }

void Progress::update(const std::function<std::string()>& line) {
  static const bool is_live = is_terminal(STDERR_FILENO);
  const Seconds now = timer_.elapsed();
  // A log gets ever fewer lines, so that a night's run stays readable.
  const Seconds interval = is_live ? Seconds{0.2} : std::clamp(now / 10, Seconds{5}, Seconds{300});
  if (now - last_shown_ < interval) return;
  last_shown_ = now;
  if (!is_live) return note(line());
  write_errors(printable(line().substr(0, terminal_width() - 1)), true);
}

}  // namespace pincheck::cli

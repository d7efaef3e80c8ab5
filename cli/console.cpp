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
std::size_t live_lines = 0;
std::vector<std::string> given_warnings;

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1 && variable("TERM") != "dumb"; }

// Replaces the live lines, if there are any. Nothing can be done about an error here.
void write_errors(const std::string& text, std::size_t new_live_lines = 0) {
  const std::lock_guard lock(screen_mutex);
  std::string erasure = live_lines > 0 ? "\r\x1B[K" : "";
  for (; live_lines > 1; --live_lines) erasure += "\x1B[A\x1B[K";
  live_lines = new_live_lines;
  std::fputs((erasure + text).c_str(), stderr);
}

winsize terminal_size() {
  winsize size{};
  const bool is_known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return is_known && size.ws_row > 1 ? size : winsize{24, 80};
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
  write_errors("");
  write_all(STDOUT_FILENO, text, "to standard output");
}

void note(std::string_view line) { write_errors(printable_lines(line) + '\n'); }

void warn(const std::string& message) {
  note("pincheck: warning: " + printable(message));
  const std::lock_guard lock(screen_mutex);
  if (std::ranges::count(given_warnings, message) == 0) given_warnings.push_back(message);
}

std::vector<std::string> warnings() {
  const std::lock_guard lock(screen_mutex);
  return given_warnings;
}

DrawingStyle terminal_style() {
  const bool on_terminal = is_terminal(STDOUT_FILENO);
  return {.has_colour = on_terminal && variable("NO_COLOR").empty(),
          .is_ascii = on_terminal && !is_utf8_locale()};
}

Progress::~Progress() { write_errors(""); }

void Progress::update(const Text& line, const Text& screen) {
  static const bool is_live = is_terminal(STDERR_FILENO);
  const Seconds now = timer_.elapsed();
  // A log gets ever fewer lines, so that a night's run stays readable.
  const Seconds interval = is_live ? Seconds{0.2} : std::clamp(now / 10, Seconds{5}, Seconds{300});
  if (now - last_shown_ < interval) return;
  last_shown_ = now;
  if (!is_live) return note(line());
  // A line that wraps, or that scrolls off the top, could not be erased.
  const winsize size = terminal_size();
  const std::string text = screen ? screen() : line();
  std::vector<std::string> lines;
  for (const std::string_view each : lines_of(text)) {
    if (lines.size() + 1 < size.ws_row) lines.push_back(printable(each.substr(0, size.ws_col - 1)));
  }
  write_errors(joined(lines, "\n"), lines.size());
}

}  // namespace pincheck::cli

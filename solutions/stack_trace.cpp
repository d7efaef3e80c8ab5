#include "solutions/stack_trace.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace pincheck {
namespace {

FailureKind kind_of(std::string_view exception) {
  if (contains_any(exception, {"StackOverflowError", "RecursionError"}))
    return FailureKind::stack_overflow;
  if (contains(exception, "MemoryError")) return FailureKind::memory;
  return contains_any(exception, {"OutOfBounds", "IndexError", "out of bounds"})
             ? FailureKind::out_of_bounds
             : FailureKind::crash;
}

std::string java_site(Lines report, const OwnFiles& own) {
  std::vector<Frame> frames;
  for (const std::string_view line : report) {
    if (!trimmed(line).starts_with("at ")) continue;
    const std::string_view method = before(line, "(");
    Frame& frame = frames.emplace_back(frame_at(before(after(line, "("), ")")));
    frame.is_entry = method.ends_with(".main");
    // No library has a class outside a package.
    frame.is_own = std::ranges::count(method, '.') == 1;
  }
  return first_own_line(std::move(frames), own);
}

std::string python_site(Lines report, const OwnFiles& own) {
  std::vector<Frame> frames;
  for (const std::string_view line : report) {
    if (!trimmed(line).starts_with("File \"")) continue;
    const std::string number(after(line, "\", line "));
    frames.push_back({before(after(line, "\""), "\""), std::atoi(number.c_str())});
    frames.back().is_entry = std::ranges::none_of(frames, &Frame::is_entry) &&
                             (line.ends_with("<module>") || !contains(line, ", in "));
  }
  std::ranges::reverse(frames);
  return first_own_line(std::move(frames), own);
}

// Python names no condition, but its traceback has just quoted the line.
Failure python_failure(Lines report, const OwnFiles& own) {
  const Lines traceback = report.subspan(1);
  const std::string site = python_site(report, own);
  const auto last =
      std::ranges::find_if(traceback, [](std::string_view line) { return !line.starts_with(' '); });
  if (last == traceback.end())
    return failure_from(FailureKind::crash, say("cause.exception"), site, report);
  std::string_view quoted;
  for (const std::string_view line : Lines(traceback.begin(), last)) {
    if (contains_any(line, {"assert", "File \""})) quoted = contains(line, "File \"") ? "" : line;
  }
  if (*last != "AssertionError" || quoted.empty())
    return failure_from(kind_of(*last), Sentence(*last), site, report);
  return failure_from(FailureKind::crash, say("cause.assertion", trimmed(after(quoted, "assert"))),
                      site, report);
}

}  // namespace

std::optional<Failure> read_stack_trace(std::string_view errors, const OwnFiles& own) {
  if (std::optional<Failure> native = read_crash_report(errors, own)) return native;
  std::vector<std::string_view> lines;
  // Frames of our own Python launcher would only puzzle.
  bool is_ours = false;
  std::ranges::remove_copy_if(
      lines_of(errors), std::back_inserter(lines), [&](std::string_view line) {
        return is_ours = contains(line, "run_solution.py") || (is_ours && line.starts_with("    "));
      });
  // Whether it was uncaught, or caught and printed.
  const auto is_java_frame = [](std::string_view, std::string_view next) {
    return next.starts_with("\tat ");
  };
  if (const Lines report{std::ranges::adjacent_find(lines, is_java_frame), lines.end()};
      !report.empty()) {
    const std::string_view cause =
        report[0].starts_with("Exception in thread") ? after(report[0], "\" ") : report[0];
    return failure_from(kind_of(cause), Sentence(cause), java_site(report, own), report);
  }
  const auto traceback = std::ranges::find_if(lines, [](std::string_view line) {
    return contains(line, "Traceback (most recent call last)");
  });
  if (traceback == lines.end()) return std::nullopt;
  return python_failure({traceback, lines.end()}, own);
}

}  // namespace pincheck

#include "harness/subjects/process/crash_report.hpp"

#include <algorithm>
#include <csignal>

#include "support/text.hpp"

namespace pincheck {
namespace {

// From the first line that holds the marker on.
Lines from_line_with(Lines lines, std::string_view marker) {
  return {
      std::ranges::find_if(lines, [&](std::string_view line) { return contains(line, marker); }),
      lines.end()};
}

// From the words of a sanitizer or of the C++ library.
FailureKind kind_of(std::string_view cause) {
  if (contains(cause, "stack-overflow")) return FailureKind::stack_overflow;
  if (contains_any(cause, {"bad_alloc", "out-of-memory", "out of memory", "allocation-size-too-big",
                           "requested allocation size"})) {
    return FailureKind::memory;
  }
  if (contains_any(cause,
                   {"buffer-overflow", "buffer-underflow", "container-overflow", "out of bounds",
                    "insufficient space", "OutOfBounds", "out_of_range", "__n < this->size()"})) {
    return FailureKind::out_of_bounds;
  }
  return cause.starts_with("timeout") ? FailureKind::endless_loop : FailureKind::crash;
}

// glibc writes "program: file:line: function: Assertion `condition' failed."
std::optional<Failure> failed_assertion(Lines lines, const OwnFiles& own) {
  constexpr std::string_view opening = ": Assertion `";
  const Lines report = from_line_with(lines, opening);
  if (report.empty()) return std::nullopt;
  // The program may have left half a line of its own in front.
  const std::string_view heading = before(report[0], opening);
  const std::string_view place = heading.substr(0, heading.rfind(": "));
  const std::string_view condition = before(after(report[0], opening), "' failed.");
  return failure_from(FailureKind::crash, say("cause.assertion", condition),
                      native_site(place.substr(place.rfind(": ") + 2), report, own), report);
}

}  // namespace

Failure failure_from(FailureKind kind, const Sentence& cause, std::string site, Lines report) {
  constexpr std::size_t max_quoted_bytes = 200;
  const Sentence brief = cause.with_texts(
      [](std::string_view text) { return Sentence(text.substr(0, max_quoted_bytes)); });
  const char* placed = kind == FailureKind::leak ? "crash.leak-at" : "crash.at";
  const char* unplaced = kind == FailureKind::leak ? "crash.leak" : "crash.somewhere";
  Failure failure{.kind = kind, .detail = say(site.empty() ? unplaced : placed, site, brief)};
  // Where a stack, the memory or the time happens to run out tells nothing about the cause.
  if (kind == FailureKind::crash || kind == FailureKind::out_of_bounds || kind == FailureKind::leak)
    failure.site = std::move(site);
  for (const std::string_view line : report) {
    if (line.starts_with("Shadow bytes") || failure.log.size() > 16'000) break;
    failure.log.append(line).append("\n");
  }
  return failure;
}

std::optional<Failure> read_crash_report(std::string_view errors, const OwnFiles& own) {
  const std::vector<std::string_view> lines = lines_of(errors);
  // Without an identifier, the cause is just the report's own words.
  const auto native = [&](const char* id, std::string_view words, Lines report,
                          std::string_view named = {}) {
    return failure_from(kind_of(words), id != nullptr ? say(id, words) : Sentence(words),
                        native_site(named, report, own), report);
  };
  if (std::optional<Failure> failure = failed_assertion(lines, own)) return failure;
  // A program's own log may use the same words, but not after a file, a line and a column.
  const auto is_from_ubsan = [](std::string_view line) {
    return contains(line, ": runtime error: ") &&
           !after(before(line, ": runtime error: "), ":").empty();
  };
  if (const Lines report{std::ranges::find_if(lines, is_from_ubsan), lines.end()};
      !report.empty()) {
    return native(nullptr, after(report[0], "runtime error: "), report,
                  before(report[0], ": runtime error: "));
  }
  if (const Lines report = from_line_with(lines, "terminate called after throwing");
      !report.empty()) {
    const std::string_view type = before(after(report[0], "'"), "'");
    Failure failure = native("cause.uncaught", type, report);
    // The table engine's guards throw from the same lines whichever fault trips them.
    if (type.starts_with("pincheck::") && failure.site.starts_with("guards.hpp"))
      failure.site.clear();
    return failure;
  }
  if (const Lines report = from_line_with(lines, "Assertion '"); !report.empty()) {
    return native("cause.library",
                  replaced(std::string(after(report[0], "Assertion ")), " failed.", " failed"),
                  report);
  }
  for (const std::string_view marker : {"ERROR: AddressSanitizer: ", "ERROR: libFuzzer: "}) {
    const Lines report = from_line_with(lines, marker);
    if (!report.empty())
      return native(nullptr, before(before(after(report[0], marker), " on "), " ("), report);
  }
  if (const Lines report = from_line_with(lines, "ERROR: LeakSanitizer: "); !report.empty())
    return failure_from(FailureKind::leak, {}, native_site({}, report, own), report);
  return std::nullopt;
}

Failure crash_of(const Exit& exit, const OwnFiles& own) {
  return read_crash_report(exit.errors, own)
      .value_or(Failure{.kind = FailureKind::crash,
                        .detail = in_words(exit),
                        .log = first_lines(exit.errors, 40)});
}

std::optional<std::string> why_it_could_not_start(const Exit& exit) {
  const std::string log = exit.errors + exit.output;
  if (contains(log, "LeakSanitizer has encountered a fatal error"))
    return "LeakSanitizer may not use ptrace; LSAN_OPTIONS=detect_leaks=0 turns it off";
  for (const std::string_view line : lines_of(log)) {
    if (contains_any(line,
                     {"ReserveShadowMemoryRange failed", "error while loading shared libraries",
                      "Error occurred during initialization of VM",
                      "insufficient memory for the Java Runtime"})) {
      return std::string(line);
    }
  }
  return std::nullopt;
}

bool is_sanitizer_false_start(const Exit& exit) {
  const bool is_bare_segfault = exit.how == Exit::How::signalled && exit.code == SIGSEGV;
  return (is_bare_segfault || contains_any(exit.errors, {"DEADLYSIGNAL", "Shadow memory range"})) &&
         !contains(exit.errors, "ERROR: AddressSanitizer: ");
}

Exit past_false_starts(const std::function<Exit()>& start) {
  constexpr int max_false_starts = 20;
  Exit exit = start();
  for (int starts = 1; starts < max_false_starts && is_sanitizer_false_start(exit); ++starts)
    exit = start();
  return exit;
}

}  // namespace pincheck

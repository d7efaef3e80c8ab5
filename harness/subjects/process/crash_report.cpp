#include "harness/subjects/process/crash_report.hpp"

#include <algorithm>
#include <cctype>
#include <csignal>

#include "support/text.hpp"

namespace pincheck {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t npos = std::string_view::npos;

std::string_view after(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  return at == npos ? std::string_view{} : text.substr(at + marker.size());
}

std::string_view before(std::string_view text, std::string_view marker) {
  return text.substr(0, text.find(marker));
}

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// From the first line that holds the marker on.
Lines from_line_with(Lines lines, std::string_view marker) {
  return {
      std::ranges::find_if(lines, [&](std::string_view line) { return contains(line, marker); }),
      lines.end()};
}

FailureKind kind_of(std::string_view cause) {
  if (contains_any(cause, {"stack-overflow", "StackOverflowError", "RecursionError"}))
    return FailureKind::stack_overflow;
  if (contains_any(cause, {"MemoryError", "bad_alloc", "out-of-memory", "out of memory",
                           "allocation-size-too-big", "requested allocation size"})) {
    return FailureKind::memory;
  }
  if (contains_any(cause, {"buffer-overflow", "buffer-underflow", "container-overflow",
                           "out of bounds", "insufficient space", "OutOfBounds", "IndexError",
                           "out_of_range", "__n < this->size()"})) {
    return FailureKind::out_of_bounds;
  }
  return cause.starts_with("timeout") ? FailureKind::endless_loop : FailureKind::crash;
}

// "name.cpp:12" from "/path/name.cpp:12:5", unless it is a library's.
std::string source_line_in(std::string_view location) {
  const std::string_view file = before(location, ":");
  const std::string_view line = before(after(location, ":"), ":");
  const bool is_library = file.starts_with("../") ||
                          contains_any(file, {"/usr/", "sanitizer", "compiler-rt", "sysdeps/",
                                              "csu/", "nptl/", "stdlib/", "signal/"});
  if (is_library || line.empty() || std::isdigit(static_cast<unsigned char>(line[0])) == 0)
    return {};
  return std::string(base_name(file)) + ':' + std::string(line);
}

std::string native_site(Lines report) {
  for (const std::string_view line : report) {
    std::string site = trimmed(line).starts_with('#')
                           ? source_line_in(line.substr(line.rfind(' ') + 1))
                       : contains(line, "runtime error:") ? source_line_in(line)
                                                          : "";
    if (!site.empty()) return site;
  }
  return {};
}

std::string java_site(Lines report) {
  for (const std::string_view line : report) {
    const bool is_own_frame = trimmed(line).starts_with("at ") && !contains(line, "java.base/");
    if (is_own_frame) return std::string(before(after(line, "("), ")"));
  }
  return {};
}

std::string python_site(Lines report) {
  std::string site;
  for (const std::string_view line : report) {
    const std::string_view file = before(after(line, "File \""), "\"");
    if (file.empty() || contains_any(file, {"/lib/python", "/lib/pypy"})) continue;
    site = std::string(base_name(file)) + ':' + std::string(before(after(line, "\", line "), ","));
  }
  return site;
}

Failure failure_from(FailureKind kind, std::string_view cause, std::string site, Lines report) {
  Failure failure{.kind = kind};
  const std::string place = site.empty() ? "" : " at " + site;
  failure.detail = kind == FailureKind::leak
                       ? "never frees memory that it takes" + place
                       : "stops" + place + " with " + std::string(cause.substr(0, 200));
  // Where a stack, the memory or the time happens to run out tells nothing about the cause.
  if (kind == FailureKind::crash || kind == FailureKind::out_of_bounds || kind == FailureKind::leak)
    failure.site = std::move(site);
  for (const std::string_view line : report) {
    if (line.starts_with("Shadow bytes") || failure.log.size() > 16'000) break;
    // Frames of our own Python launcher would only puzzle.
    if (contains_any(line, {"run_solution.py", "exec(code, module", "main(counter())"})) continue;
    failure.log.append(line).append("\n");
  }
  return failure;
}

}  // namespace

std::optional<Failure> read_crash_report(std::string_view errors) {
  const std::vector<std::string_view> lines = lines_of(errors);
  const auto native = [&](std::string_view cause, Lines report) {
    return failure_from(kind_of(cause), cause, native_site(report), report);
  };
  // A program's own log may use the same words, but not after a file, a line and a column.
  const auto is_from_ubsan = [](std::string_view line) {
    return contains(line, ": runtime error: ") &&
           !after(before(line, ": runtime error: "), ":").empty();
  };
  if (const Lines report{std::ranges::find_if(lines, is_from_ubsan), lines.end()};
      !report.empty()) {
    return native(after(report[0], "runtime error: "), report);
  }
  if (const Lines report = from_line_with(lines, "terminate called after throwing");
      !report.empty()) {
    return native("an uncaught " + std::string(before(after(report[0], "'"), "'")), report);
  }
  if (const Lines report = from_line_with(lines, "Assertion '"); !report.empty()) {
    return native("the library's check " +
                      replaced(std::string(after(report[0], "Assertion ")), " failed.", " failed"),
                  report);
  }
  for (const std::string_view marker : {"ERROR: AddressSanitizer: ", "ERROR: libFuzzer: "}) {
    const Lines report = from_line_with(lines, marker);
    if (!report.empty())
      return native(before(before(after(report[0], marker), " on "), " ("), report);
  }
  if (const Lines report = from_line_with(lines, "ERROR: LeakSanitizer: "); !report.empty())
    return failure_from(FailureKind::leak, "", native_site(report), report);
  // Whether it was uncaught, or caught and printed.
  const auto is_java_frame = [](std::string_view, std::string_view next) {
    return next.starts_with("\tat ");
  };
  if (const Lines report{std::ranges::adjacent_find(lines, is_java_frame), lines.end()};
      !report.empty()) {
    const std::string_view cause =
        report[0].starts_with("Exception in thread") ? after(report[0], "\" ") : report[0];
    return failure_from(kind_of(cause), cause, java_site(report), report);
  }
  if (const Lines report = from_line_with(lines, "Traceback (most recent call last)");
      !report.empty()) {
    const Lines rest = report.subspan(1);
    const auto last =
        std::ranges::find_if(rest, [](std::string_view line) { return !line.starts_with(' '); });
    const std::string_view cause = last == rest.end() ? "an exception" : *last;
    return failure_from(kind_of(cause), cause, python_site(report), report);
  }
  return std::nullopt;
}

Failure crash_of(const Exit& exit) {
  return read_crash_report(exit.errors)
      .value_or(Failure{.kind = FailureKind::crash,
                        .detail = describe(exit),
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

}  // namespace pincheck

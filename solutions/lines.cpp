#include "solutions/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace pincheck {
namespace {

using LinesRun = std::map<int, bool>;

// A hang must leave time for the other boards.
constexpr double share_for_a_run = 0.1;

constexpr std::size_t roomy_stack_bytes = 64 * judge_stack_bytes;

struct LineCounter {
  Words command;
  // Of all its runs so far.
  std::function<LinesRun()> read;
};

std::string output_of_tool(const BuildFolder& folder, const Words& words) {
  std::string output;
  const Exit exit = folder.run_tool(words, {}, [&](std::string_view more) { output += more; });
  if (!exit.succeeded())
    throw std::runtime_error(words[0] + ' ' + describe(exit) + ": " + first_lines(exit.errors, 4));
  return output;
}

// Each line is "COUNT:NUMBER:TEXT". The count is "-" where there is no code, and no number where
// the code has not run.
LinesRun read_gcov(std::string_view report, const std::string& file) {
  LinesRun lines;
  bool is_own = false;
  for (const std::string_view line : lines_of(report)) {
    const std::string_view count = trimmed(before(line, ":"));
    const int number = std::atoi(std::string(after(line, ":")).c_str());
    if (number == 0 && contains(line, ":Source:")) is_own = after(line, ":Source:") == file;
    if (is_own && number > 0 && count != "-") lines[number] |= std::isdigit(count[0]) != 0;
  }
  return lines;
}

LineCounter native_counter(const BuildFolder& folder, const Words& compiler) {
  const std::string& copy = folder.copy_name();
  output_of_tool(folder, compiler + Words{"-O0", "--coverage", "-c", "-o", "lines.o", copy});
  output_of_tool(folder,
                 Words{compiler[0], "--coverage", "-o", "lines", "lines.o"} + support_flags());
  const Words gcov = contains(folder.version_of(compiler[0]), "clang")
                         ? Words{required_tool({"llvm-cov"}, "llvm"), "gcov"}
                         : Words{required_tool({"gcov"}, "gcc")};
  return {{"./lines"}, [=, &folder] {
            return read_gcov(output_of_tool(folder, gcov + Words{"-r", "-t", "lines.o"}), copy);
          }};
}

// Lines.java and lines.py add a number and a 0 or a 1 to that file, for each line of code.
LineCounter counter_that_runs(const BuildFolder& folder, Words command) {
  return {std::move(command), [&folder] {
            std::istringstream noted(read_if_present(folder.path() / "lines.txt").value_or(""));
            LinesRun lines;
            for (int number = 0, was_run = 0; noted >> number >> was_run;) lines[number] |= was_run;
            return lines;
          }};
}

LineCounter counter_for(const Solution& solution) {
  const BuildFolder& folder = solution.folder();
  const Tools& tools = solution.built().tools;
  if (is_native(tools.language)) return native_counter(folder, tools.command);
  if (tools.language == Language::python) {
    return counter_that_runs(
        folder, tools.command + Words{folder.runtime_folder / "lines.py", "counted.code"});
  }
  fs::create_directory(folder.path() / "debugger");
  output_of_tool(
      folder, {required_tool({"javac"}, "default-jdk-headless"), "-cp", with_java_tools("debugger"),
               "-d", "debugger", folder.runtime_folder / "Lines.java"});
  return counter_that_runs(folder, tools.command + Words{"-cp", with_java_tools("debugger"),
                                                         "pincheck.Lines", tools.main_class});
}

}  // namespace

LineCoverage lines_run_by(const Solution& solution, Input boards, Seconds time) {
  const LineCounter counter = counter_for(solution);
  const Deadline deadline(time);
  std::ranges::sort(boards, {}, &Board::size);
  LinesRun lines;
  std::size_t finished = 0;
  const auto has_a_gap = [&] {
    return lines.empty() ||
           std::ranges::any_of(lines, [](const auto& line) { return !line.second; });
  };
  // A run that dies may take its notes with it, so after one the files are shorter.
  std::size_t length = judge_case_count;
  for (std::span left = boards; !left.empty() && has_a_gap() && !deadline.has_passed();) {
    const std::span file = left.first(std::min(length, left.size()));
    Command command = plain_launcher(counter.command).command(roomy_stack_bytes);
    command.folder = solution.folder().path();
    command.memory_bytes = 8 * judge_memory_bytes;
    command.deadline = deadline.within(share_for_a_run * time);
    const bool has_finished = run_process(command, {.input = to_text(file)}).succeeded();
    if (has_finished) finished += file.size();
    if (has_finished || file.size() == 1) left = left.subspan(file.size());
    length =
        has_finished ? std::min<std::size_t>(2 * length, judge_case_count) : (file.size() + 1) / 2;
    lines = counter.read();
  }
  if (lines.empty()) throw std::runtime_error(solution.folder().name + " finishes no input");
  LineCoverage coverage{{{solution.folder().name, solution.text(), lines}}};
  if (has_a_gap() && finished < boards.size()) {
    coverage.notes.push_back(fmt::format(
        "Only {} of the corpus's {} were counted. On the others it died, or the time ran out.",
        grouped(finished), counted(boards.size(), "board")));
  }
  return coverage;
}

}  // namespace pincheck

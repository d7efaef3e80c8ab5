// What each language makes of a source.
#pragma once

#include <future>

#include "harness/search/timing.hpp"
#include "solutions/build_folder.hpp"
#include "solutions/language.hpp"
#include "solutions/locator.hpp"

namespace pincheck {

inline constexpr Seconds native_budget{15};
inline constexpr Seconds interpreted_budget{40};

// A build that may still be compiling. It throws if the code cannot be built that way.
using PendingBuild = std::shared_future<std::shared_ptr<Program>>;

// A solution as the judge would run it, and the interpreter that runs it, if any.
struct Timed {
  std::shared_ptr<Subject> program;
  std::string interpreter;
};

// What it takes to build another text of the same source in the same build folder.
struct Tools {
  Language language = Language::cpp;
  // The compiler with the flags that the source needs, the JVM, or the interpreter with its flags.
  Words command;
  std::string main_class;
};

struct Built {
  std::shared_ptr<SolutionProgram> program;
  std::map<Build, PendingBuild> other_builds;
  Watcher watcher;
  // These two outlive the build folder, and may wait for a compiler. The second needs no pincheck.
  std::function<Toolchain(Build)> toolchain = [](Build) { return Toolchain{}; };
  std::function<ShellCommands(Build)> how_to_run;
  // How long to search by default, and what the judge allows for 50 cases.
  Seconds default_budget = native_budget;
  Seconds time_limit = judge_time_limit;
  // For a language whose speed depends on the interpreter.
  std::function<Timed()> as_on_the_judge;
  // Work that may still add a remark.
  std::shared_future<void> checking;
  Tools tools;
};

inline std::function<Toolchain(Build)> in_each_build(const Toolchain& toolchain) {
  return [toolchain](Build) { return toolchain; };
}

// Each throws UsageError if the source does not compile, or if its compiler is missing.
Built build_native(BuildFolder& folder, const std::string& text, bool is_named_as_c);
Built build_java(BuildFolder& folder, const std::string& text);
Built build_python(BuildFolder& folder, const std::string& text);

// For C and C++. The first two name files that build_native leaves in the build folder.
Words support_flags();
Words counting_flags();
Words sanitizer_flags();

// Java 8 keeps the classes of its compiler and its debugger apart.
std::string with_java_tools(const std::string& class_path);

Launcher java_launcher(const std::string& machine, const Words& words);

}  // namespace pincheck

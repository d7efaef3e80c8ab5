#pragma once

#include <atomic>
#include <mutex>

#include "harness/subjects/builds.hpp"
#include "harness/subjects/source/language.hpp"
#include "harness/subjects/source/locator.hpp"

namespace pincheck {

// The scratch folder in which a copy of a source is built. Its const functions are for any thread.
class Workshop {
 public:
  using StopTest = std::function<bool()>;

  // `runtime` holds the files of source/runtime. `is_late` stops every tool.
  Workshop(const fs::path& source, fs::path runtime, StopTest is_late = {})
      : name(source.filename()),
        source_folder(fs::absolute(source).parent_path()),
        runtime_folder(std::move(runtime)),
        is_late_(std::move(is_late)) {}

  const fs::path& folder() const { return scratch_.path(); }

  void put_copy(const std::string& copy_name, std::string_view text);

  // Throws if the machine, and not the source, made it fail.
  Exit run_tool(Words words, const StopTest& should_stop = {},
                const std::function<void(std::string_view)>& on_output = {}) const;

  // The first line of what it prints for --version.
  std::string version_of(const std::string& tool) const;

  // Throws UsageError with the compiler's complaint.
  [[noreturn]] void reject(const Exit& compiler) const;

  // The same, but running in this folder.
  Launcher housed(Launcher launcher) const;
  std::shared_ptr<Program> program_of(Launcher launcher, std::optional<Tariff> tariff = {}) const;

  // `cause` completes "The judge would refuse this file: it ...".
  void note_refusal(const std::string& cause) const {
    note(std::string(refusal_prefix) + cause + '.');
  }
  void note(std::string remark) const;
  Words remarks() const;

  void stop_tools() { is_stopping_ = true; }

  static constexpr std::string_view refusal_prefix = "The judge would refuse this file: it ";

  const std::string name;
  const fs::path source_folder;
  const fs::path runtime_folder;

 private:
  StopTest is_late_;
  ScratchFolder scratch_;
  std::string copy_name_;
  std::atomic<bool> is_stopping_ = false;
  mutable std::mutex mutex_;
  mutable Words remarks_;
};

// A solution as the judge would run it, and the interpreter that runs it, if any.
struct Timed {
  std::shared_ptr<Subject> program;
  std::string interpreter;
};

// What it takes to build another text of the same source in the same workshop.
struct Tools {
  Language language = Language::cpp;
  // The compiler with the flags that the source needs, the JVM, or the interpreter with its flags.
  Words command;
  std::string main_class;
};

// What a language makes of a source.
struct Built {
  std::shared_ptr<Program> program;
  std::vector<std::pair<Build, Builds::Pending>> other_builds;
  Watcher watcher;
  std::map<Build, Toolchain> toolchains;
  // How long to search by default, and what the judge allows for 50 cases.
  Seconds default_budget{15};
  Seconds judge_time_limit{3};
  // For a language whose speed depends on the interpreter.
  std::function<Timed()> as_on_the_judge;
  // Work that may still add a remark.
  std::shared_future<void> checking;
  Tools tools;
};

// Each throws UsageError if the source does not compile, or if its compiler is missing.
Built build_native(Workshop& workshop, const std::string& text, bool is_named_as_c);
Built build_java(Workshop& workshop, const std::string& text);
Built build_python(Workshop& workshop, const std::string& text);

// For C and C++. The first two name files that build_native leaves in the workshop.
Words support_flags();
Words counting_flags();
Words sanitizer_flags();

Launcher java_launcher(const std::string& machine, const Words& words);

inline constexpr Seconds interpreted_budget{40};

std::string required_tool(std::initializer_list<const char*> names, std::string_view package);

}  // namespace pincheck

#pragma once

#include <atomic>

#include "harness/subjects/builds.hpp"
#include "harness/subjects/process/program.hpp"

namespace pincheck {

// Somebody's solution, made ready to be a subject.
class Solution {
 public:
  // Builds a copy of the source in a scratch folder. `runtime` holds the files of source/runtime.
  // Throws UsageError if it does not compile, or if its compiler is missing.
  Solution(const fs::path& source, const fs::path& runtime);
  // A command as the user gave it, run in the current folder. Throws UsageError if it is not there.
  explicit Solution(const Words& command);
  ~Solution() { is_closing_ = true; }

  Subject& subject() { return *builds_; }

  // How long to search by default, and what the judge allows for 50 cases.
  Seconds default_budget() const { return default_budget_; }
  Seconds judge_time_limit() const { return judge_time_limit_; }

  // What is worth saying about the runs so far, though it is no finding.
  std::vector<std::string> remarks(bool with_format_flaw) const;

 private:
  void build_native(const std::string& text, bool is_c, const fs::path& runtime);
  void build_java(const std::string& text, const fs::path& runtime);
  void build_python(const std::string& text, const fs::path& runtime);
  Exit run_tool(Words words) const;
  [[noreturn]] void reject(const Exit& compiler) const;
  std::shared_ptr<Program> program_of(Launcher launcher) const;

  std::string name_;
  std::string copy_name_;
  std::optional<ScratchFolder> scratch_;
  Seconds default_budget_{15};
  Seconds judge_time_limit_{3};
  // Stops the compilers, for which the builds wait before the scratch folder goes.
  std::atomic<bool> is_closing_ = false;
  std::atomic<bool> lacks_a_build_ = false;
  std::shared_ptr<Program> optimized_;
  std::optional<Builds> builds_;
};

}  // namespace pincheck

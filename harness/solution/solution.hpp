#pragma once

#include <array>
#include <atomic>
#include <future>
#include <memory>

#include "harness/program/program_check.hpp"

namespace pincheck {

// C and C++ are built three ways, since each shows faults that the others hide. Anything else has
// only the first.
enum class Build { optimized, unoptimized, sanitized };

// Somebody's solution, ready to be checked.
class Solution {
 public:
  // Builds a copy of the source in a scratch folder. `runtime` holds the files of solution/runtime.
  // Throws UsageError if it does not compile, or if its compiler is missing.
  Solution(const fs::path& source, const fs::path& runtime);
  explicit Solution(Program program);
  ~Solution();

  const std::string& name() const { return name_; }

  // Null if there is no such build. Waits for it, if it is still compiling.
  ProgramCheck* check(Build build);

  Seconds default_budget() const { return default_budget_; }
  // For 50 cases.
  Seconds judge_time_limit() const { return judge_time_limit_; }

  // About builds that could not be made.
  const std::vector<std::string>& remarks() const { return remarks_; }

 private:
  void build_native(const std::string& text, bool is_c, const fs::path& runtime);
  void build_java(const std::string& text, const fs::path& runtime);
  void build_python(const std::string& text, const fs::path& runtime);
  Exit run_tool(Words words) const;
  [[noreturn]] void reject(const Exit& compiler) const;
  Program in_scratch_folder(Program program) const;
  void provide(Build build, Program program);

  std::string name_;
  std::string copy_name_;
  std::optional<ScratchFolder> scratch_;
  Seconds default_budget_{15};
  Seconds judge_time_limit_{3};
  std::vector<std::string> remarks_;
  std::atomic<bool> is_closing_ = false;
  std::array<std::future<std::optional<Program>>, 3> builds_;
  std::array<std::unique_ptr<ProgramCheck>, 3> checks_;
};

}  // namespace pincheck

#pragma once

#include "harness/findings/finding.hpp"
#include "harness/subjects/builds.hpp"
#include "solutions/built.hpp"

namespace pincheck {

// Whether its name ends as that of a C, C++, Java or Python file does.
bool is_source_name(const fs::path& file);

// Somebody's solution, made ready to be a subject.
class Solution {
 public:
  // Builds a copy of the source in a scratch folder. `runtime` holds the files of runtime/.
  // Throws UsageError if it does not compile, or if its compiler is missing.
  Solution(const fs::path& source, const fs::path& runtime);
  // The same, as if the file held that UTF-8 text. Its compilers stop at the deadline.
  Solution(const fs::path& source, const fs::path& runtime, std::string text,
           const Deadline& deadline);
  // A command as the user gave it in that folder. Throws UsageError if it is not there.
  Solution(const Words& command, const fs::path& folder);
  ~Solution();

  Subject& subject() { return *builds_; }
  // One more of it, for another thread. It waits for all the builds.
  std::shared_ptr<Subject> another_subject();
  const Built& built() const { return built_; }

  // Only of one that was built from a source: the file as it was read, the same in UTF-8, and where
  // it was built.
  const std::string& bytes() const { return bytes_; }
  const std::string& text() const { return text_; }
  const BuildFolder& folder() const { return *folder_; }

  // It stands still while a compiler is waited for.
  Clock clock() const { return folder_ ? folder_->clock() : steady_time; }

  // Adds to a hang or a stack overflow where in the source it spins or recurses, if that can be
  // seen.
  void locate(Finding& finding, const Deadline& deadline) const;

  // The whole numbers that are written in its source.
  const std::set<int>& literals() const { return literals_; }

  // What is worth saying about the source and the runs so far, though it is no finding.
  Sentences remarks(bool with_format_flaw) const;

 private:
  void build(const fs::path& source, const fs::path& runtime, const Deadline& deadline);

  std::string bytes_;
  std::string text_;
  // The builds wait for their compilers before the folder goes.
  std::optional<BuildFolder> folder_;
  Built built_;
  std::optional<Builds> builds_;
  std::set<int> literals_;
};

}  // namespace pincheck

#include "support/git.hpp"

#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck {

std::string commit_of(const fs::path& file, bool must_be_tracked) {
  const auto git = [&](const Words& words) {
    return run_process({.words = Words{"git", "--no-optional-locks", "--literal-pathspecs", "-C",
                                       file.parent_path()} +
                                 words,
                        .time_limit = Seconds{10}});
  };
  if (!find_program("git") ||
      (must_be_tracked && !git({"ls-files", "--error-unmatch", "--", file.filename()}).succeeded()))
    return {};
  const Exit head = git({"rev-parse", "HEAD"});
  if (!head.succeeded()) return {};
  const bool is_changed =
      !git({"status", "--porcelain", "--untracked-files=no", "."}).output.empty();
  return std::string(trimmed(head.output)) + (is_changed ? "+changes" : "");
}

}  // namespace pincheck

#include "cli/destinations.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "cli/console.hpp"
#include "harness/findings/report/junit.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

void require_writable_folder(std::string_view option, const fs::path& folder) {
  fs::path existing = fs::absolute(folder / ".").lexically_normal().parent_path();
  std::error_code unreadable;
  while (!fs::exists(existing, unreadable)) existing = existing.parent_path();
  const int error = !fs::is_directory(existing)                  ? ENOTDIR
                    : access(existing.c_str(), W_OK | X_OK) != 0 ? errno
                                                                 : 0;
  if (error != 0)
    throw UsageError(
        fmt::format("{}: cannot write in {}: {}", option, existing.string(), std::strerror(error)));
}

// It can be written only once, and holds nothing older.
bool is_stream(const fs::path& file) {
  std::error_code absent;
  return fs::is_other(file, absent) || fs::absolute(file).native().starts_with("/dev/std") ||
         fs::absolute(file).native().starts_with("/dev/fd/");
}

// A run also reads files that no word names, such as a header or a finding's input. So besides
// those that are named, any file is spared that is not of the output's own kind.
void require_no_input(std::string_view option, const fs::path& file, std::string_view extension,
                      const Words& words) {
  std::error_code absent;
  if (is_stream(file) || !fs::is_regular_file(file, absent)) return;
  const auto names_it = [&](const std::string& word) {
    return fs::equivalent(word.starts_with("--") ? after(word, "=") : word, file, absent);
  };
  char first = '<';
  std::ifstream(file) >> first;
  if (std::ranges::count_if(words, names_it) > 1 ||
      (file.extension() != extension && first != '<')) {
    throw UsageError(
        fmt::format("{} would overwrite {}, which is no earlier report; name another file", option,
                    file.string()));
  }
}

void check_destinations(const Options& options, const Words& words) {
  if (options.svg) require_no_input("--svg", *options.svg, ".svg", words);
  if (options.junit) {
    require_no_input("--junit", *options.junit, ".xml", words);
    if (!is_stream(*options.junit))
      require_writable_folder("--junit", fs::absolute(*options.junit).parent_path());
  }
}

// For a run that has no result yet, or will have none.
void write_unfinished_junit(const Options& options, TestCase::Outcome outcome,
                            const std::string& cause = {}) {
  if (!options.junit || is_stream(*options.junit)) return;
  try {
    write_junit(options, std::array{TestCase{"pincheck", outcome, cause}}, {});
  } catch (const std::system_error&) {
    // Even a full disk lets a file go.
    std::error_code absent;
    fs::remove(*options.junit, absent);
  }
}

}  // namespace

ExitCode run_with_destinations(const Options& options, const Words& words,
                               const std::function<ExitCode(const Options&)>& command) {
  using Outcome = TestCase::Outcome;
  check_destinations(options, words);
  write_unfinished_junit(options, Outcome::undecided, "the run did not get to its end");
  try {
    // A run that finds nothing writes nothing, so the default folder need not be writable.
    if (options.out) require_writable_folder("--out", *options.out);
    return command(options);
  } catch (const Interrupted&) {
    write_unfinished_junit(options, Outcome::interrupted);
    throw;
  } catch (const std::exception& error) {
    write_unfinished_junit(options, Outcome::undecided, error.what());
    throw;
  }
}

void write_junit(const Options& options, std::span<const TestCase> tests, Seconds time,
                 const Words& remarks) {
  if (options.junit)
    write_file(*options.junit, to_junit(options.command_name, tests, time, {remarks, warnings()}));
}

}  // namespace pincheck::cli

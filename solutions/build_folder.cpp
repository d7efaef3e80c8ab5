#include "solutions/build_folder.hpp"

#include <fmt/format.h>

#include "harness/subjects/process/crash_report.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Compilers and the JVM take file names, and Hangul class names, in the locale's encoding.
constexpr const char* utf8_locale = "LC_ALL=C.UTF-8";

}  // namespace

void BuildFolder::put_copy(const std::string& copy_name, std::string_view text) {
  copy_name_ = copy_name;
  write_file(path() / copy_name, text);
}

Exit BuildFolder::run_tool(Words words, const Deadline& deadline,
                           const std::function<void(std::string_view)>& on_output) const {
  Exit exit =
      run_process({.words = std::move(words),
                   .environment = {utf8_locale, no_symbol_server, "TMPDIR=" + path().string()},
                   .folder = path(),
                   .memory_bytes = 16 * judge_memory_bytes,
                   .time_limit = Seconds{120},
                   .deadline = deadline.within(deadline_.left())},
                  {.on_output = on_output, .should_stop = [this] { return is_stopping_.load(); }});
  if (exit.succeeded()) return exit;
  std::optional<std::string> cause = why_it_could_not_start(exit);
  for (const std::string_view line : lines_of(exit.errors)) {
    if (contains_any(line, {"No space left on device", "Disk quota exceeded", "File too large",
                            "File size limit exceeded", "Cannot allocate memory",
                            "out of memory allocating"})) {
      cause = line;
    }
  }
  if (cause) throw std::runtime_error(fmt::format("cannot build {}: {}", name, *cause));
  return exit;
}

std::string BuildFolder::version_of(const std::string& tool) const {
  const std::string text = run_tool({tool, "--version"}).output;
  return text.empty() ? tool : text.substr(0, text.find('\n'));
}

void BuildFolder::reject(const Exit& compiler) const {
  const std::string message =
      compiler.how == Exit::How::exited ? compiler.errors : "the compiler " + describe(compiler);
  throw UsageError(say("source.no-compile", name),
                   first_lines(replaced(message, copy_name_, name), 60));
}

Launcher BuildFolder::housed(Launcher launcher) const {
  launcher.folder = path();
  launcher.copy_name = copy_name_;
  launcher.own_files = {{copy_name_}, {source_folder}};
  launcher.observation_file = "observation";
  launcher.command = [command = launcher.command](std::size_t stack_bytes) {
    Command in_utf8 = command(stack_bytes);
    in_utf8.environment.emplace_back(utf8_locale);
    return in_utf8;
  };
  return launcher;
}

std::shared_ptr<SolutionProgram> BuildFolder::program_of(Launcher launcher,
                                                         std::optional<CostModel> costs) const {
  return std::make_shared<SolutionProgram>(name, housed(std::move(launcher)), costs);
}

void BuildFolder::note(Sentence remark) const {
  const std::lock_guard lock(mutex_);
  if (std::find(remarks_.begin(), remarks_.end(), remark) == remarks_.end())
    remarks_.push_back(std::move(remark));
}

Sentences BuildFolder::remarks() const {
  const std::lock_guard lock(mutex_);
  return remarks_;
}

std::string required_tool(std::initializer_list<const char*> names, std::string_view package) {
  for (const char* name : names) {
    if (const std::optional<fs::path> tool = find_program(name)) return *tool;
  }
  throw UsageError(fmt::format("{} is not installed; on Debian it is in the package {}",
                               *names.begin(), package));
}

}  // namespace pincheck

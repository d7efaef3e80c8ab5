#include "solutions/solution.hpp"

#include <algorithm>

#include "harness/findings/investigate.hpp"
#include "harness/subjects/process/serve.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/tokens.hpp"

namespace pincheck {
namespace {

constexpr std::size_t max_source_bytes = 16 * megabyte;

std::string extension_of(const fs::path& file) {
  std::string extension = file.extension();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return extension;
}

}  // namespace

bool is_source_name(const fs::path& file) {
  return contains(" .c .cc .cpp .cxx .c++ .java .py ", ' ' + extension_of(file) + ' ');
}

Solution::Solution(const fs::path& source, const fs::path& runtime) {
  const std::string name = source.filename();
  if (!fs::is_regular_file(source))
    throw UsageError("cannot read " + source.string() + ": there is no such file");
  if (!is_source_name(source)) {
    throw UsageError("cannot tell the language of " + name +
                     ": it must end in .c, .cpp, .java or .py; put any other program after --");
  }
  if (fs::file_size(source) > max_source_bytes)
    throw UsageError(name + " is too large to be a solution");

  bytes_ = read_file(source);
  text_ = to_utf8(bytes_);
  build(source, runtime, {});
}

Solution::Solution(const fs::path& source, const fs::path& runtime, std::string text,
                   const Deadline& deadline)
    : bytes_(text), text_(std::move(text)) {
  build(source, runtime, deadline);
}

void Solution::build(const fs::path& source, const fs::path& runtime, const Deadline& deadline) {
  literals_ = literals_of(tokens_of(text_));
  BuildFolder& folder = folder_.emplace(source, runtime, deadline);
  const std::string extension = extension_of(source);
  built_ = extension == ".java" ? build_java(folder, text_)
           : extension == ".py" ? build_python(folder, text_)
                                : build_native(folder, text_, source.extension() == ".c");
  builds_.emplace(built_.program);
  for (const auto& other : built_.other_builds) {
    builds_->add(other.first, [&folder, pending = other.second] {
      const BuildFolder::Pause compiling(folder);
      return pending.get().get();
    });
  }
}

Solution::Solution(const Words& command, const fs::path& folder) {
  if (command.empty()) throw UsageError("a command must follow --");
  if (!find_program(contains(command[0], "/") ? (folder / command[0]).string() : command[0])) {
    throw UsageError("cannot run \"" + command[0] +
                     "\": there is no such program, or it is not executable");
  }
  const bool is_engine = command.size() > 1 && command[1] == solve_flag;
  Launcher launcher = plain_launcher(command);
  launcher.command = [plain = launcher.command, folder](std::size_t stack_bytes) {
    Command limited = plain(stack_bytes);
    limited.folder = folder;
    // Left alone, a JVM lets garbage pile up far beyond the judge's limit.
    limited.environment.emplace_back("JAVA_TOOL_OPTIONS=-Xmx256m -Xmn48m");
    return limited;
  };
  std::ranges::copy_if(command, std::back_inserter(launcher.own_files.sources), is_source_name);
  built_.program =
      std::make_shared<SolutionProgram>(shell_command(command), launcher, std::nullopt,
                                        is_engine ? linked_engine_domain : judge_domain);
  builds_.emplace(built_.program);
}

Solution::~Solution() {
  if (folder_) folder_->stop_tools();
}

std::shared_ptr<Subject> Solution::another_subject() {
  const auto builds = std::make_shared<Builds>(built_.program->copy());
  for (const auto& [build, pending] : built_.other_builds)
    builds->add(build, pending.get()->copy());
  return builds;
}

void Solution::locate(Finding& finding, const Deadline& deadline) const {
  const FailureKind kind = finding.failure.kind;
  if (!folder_ || (kind != FailureKind::endless_loop && kind != FailureKind::stack_overflow))
    return;
  add_to(finding, [&] {
    const auto found = pincheck::locate(built_.watcher, *built_.program, finding.input, deadline);
    if (!found) return;
    finding.failure.site = found->site;
    finding.remarks.insert(finding.remarks.begin(), found->sentence);
  });
}

Sentences Solution::remarks(bool with_format_flaw) const {
  if (built_.checking.valid()) built_.checking.wait();
  const SolutionProgram& program = *built_.program;
  Sentences remarks = folder_ ? folder_->remarks() : Sentences{};
  for (const std::string& habit : program.habits()) remarks.push_back(say(habit));
  if (with_format_flaw && program.format_flaw())
    remarks.push_back(say("remark.format", program.format_flaw()->detail));
  return remarks;
}

}  // namespace pincheck

#include "harness/subjects/source/solution.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/subjects/process/crash_report.hpp"
#include "harness/subjects/source/java_source.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr std::size_t max_source_bytes = 16 * megabyte;
constexpr Seconds interpreted_budget{40};

// Compilers and the JVM take file names, and Hangul class names, in the locale's encoding.
constexpr const char* utf8_locale = "LC_ALL=C.UTF-8";

std::string required_tool(std::initializer_list<const char*> names, std::string_view package) {
  for (const char* name : names) {
    if (const std::optional<fs::path> tool = find_program(name)) return *tool;
  }
  throw UsageError(fmt::format("{} is not installed; on Debian it is in the package {}",
                               *names.begin(), package));
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// The class with a main method; the one named like the file, if there are several.
std::optional<std::string> java_main_class(const fs::path& classes, const fs::path& preferred) {
  std::optional<std::string> found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(classes)) {
    if (!entry.is_regular_file() || (found && entry.path().stem() != preferred)) continue;
    const std::string code = read_file(entry.path());
    if (!contains(code, std::string("\0\4main", 6)) || !contains(code, "([Ljava/lang/String;)V"))
      continue;
    found = entry.path().lexically_relative(classes).replace_extension();
    std::ranges::replace(*found, '/', '.');
  }
  return found;
}

}  // namespace

Solution::Solution(const fs::path& source, const fs::path& runtime) : name_(source.filename()) {
  if (!fs::is_regular_file(source))
    throw UsageError("cannot read " + source.string() + ": there is no such file");
  std::string extension = source.extension();
  const bool is_c = extension == ".c";
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  const bool is_native = contains(" .c .cc .cpp .cxx .c++ ", ' ' + extension + ' ');
  if (!is_native && extension != ".java" && extension != ".py") {
    throw UsageError("cannot tell the language of " + name_ +
                     ": it must end in .c, .cpp, .java or .py; put any other program after --");
  }
  if (fs::file_size(source) > max_source_bytes)
    throw UsageError(name_ + " is too large to be a solution");

  const std::string text = to_utf8(read_file(source));
  scratch_.emplace();
  if (is_native) {
    build_native(text, is_c, runtime);
  } else if (extension == ".java") {
    build_java(text, runtime);
  } else {
    build_python(text, runtime);
  }
}

Solution::Solution(const Words& command) : name_(shell_command(command)) {
  if (command.empty()) throw UsageError("a command must follow --");
  if (!find_program(command[0])) {
    throw UsageError("cannot run \"" + command[0] +
                     "\": there is no such program, or it is not executable");
  }
  builds_.emplace(optimized_ =
                      std::make_shared<Program>(solution_named(name_), plain_launcher(command)));
}

std::vector<std::string> Solution::remarks(bool with_format_flaw) const {
  std::vector<std::string> remarks(optimized_->habits().begin(), optimized_->habits().end());
  if (with_format_flaw && optimized_->format_flaw()) {
    remarks.push_back("Its output format is wrong: it " + optimized_->format_flaw()->detail +
                      ". The judge rejects that; its answers were checked all the same.");
  }
  if (lacks_a_build_) {
    remarks.emplace_back(
        "It builds only with optimization, so stray reads and deep recursion may have gone "
        "unseen.");
  }
  return remarks;
}

void Solution::build_native(const std::string& text, bool is_c, const fs::path& runtime) {
  copy_name_ = is_c ? "solution.c" : "solution.cpp";
  write_file(scratch_->path() / copy_name_, text);
  const std::string compiler =
      is_c ? required_tool({"gcc", "clang"}, "gcc") : required_tool({"g++", "clang++"}, "g++");
  const Exit support =
      run_tool({compiler, "-w", "-x", "c", "-c", runtime / "redirect.c", "-o", "redirect.o"});
  if (!support.succeeded())
    throw std::runtime_error("cannot compile pincheck's own redirect.c: " + support.errors);

  // The oldest standard first: newer ones take names such as `size` and `byte` away from old code.
  Words compile;
  std::optional<Exit> complaint;
  for (const std::string& standard :
       is_c ? Words{"gnu11"} : Words{"gnu++14", "gnu++17", "gnu++20"}) {
    compile = {compiler, "-std=" + standard, "-w", copy_name_, "redirect.o", "-ldl",
               "-lm",    "-pthread"};
    Exit exit = run_tool(compile + Words{"-O2", "-o", "optimized"});
    if (exit.succeeded()) {
      complaint.reset();
      break;
    }
    if (!complaint || exit.errors.size() < complaint->errors.size()) complaint = std::move(exit);
  }
  if (complaint) reject(*complaint);

  const auto build_later = [&](Build build, const Words& flags, const Launcher& launcher) {
    const auto compile_it = [this, words = compile + flags,
                             launcher]() -> std::shared_ptr<Subject> {
      const Exit exit = run_tool(words);
      if (exit.succeeded()) return program_of(launcher);
      // Only the source itself can excuse a build, as an inline function without a body does.
      if (!contains_any(exit.errors, {"undefined reference", copy_name_ + ':'})) {
        throw std::runtime_error(name_ + " cannot be built as " + words.back() +
                                 " here: " + first_lines(exit.errors, 4));
      }
      lacks_a_build_ = true;
      return nullptr;
    };
    builds_->add(build, std::async(std::launch::async, compile_it));
  };
  builds_.emplace(optimized_ = program_of(plain_launcher({"./optimized"})));
  build_later(Build::unoptimized, {"-O0", "-o", "unoptimized"}, plain_launcher({"./unoptimized"}));
  // Unoptimized, because an optimizer may remove the very read that is out of bounds.
  build_later(Build::sanitized,
              {"-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
               "-D_GLIBCXX_ASSERTIONS", "-o", "sanitized"},
              sanitized_launcher({"./sanitized"}));
}

void Solution::build_java(const std::string& text, const fs::path& runtime) {
  const std::string compiler = required_tool({"javac"}, "default-jdk-headless");
  const std::string machine = required_tool({"java"}, "default-jdk-headless");
  const std::string type = java_public_type(text).value_or("Solution");
  copy_name_ = type + ".java";
  const Words compile{compiler,    "-J-XX:TieredStopAtLevel=1",
                      "-encoding", "UTF-8",
                      "-nowarn",   "-proc:none",
                      "-d",        "classes",
                      copy_name_};
  write_file(scratch_->path() / copy_name_, with_java_files_redirected(text));
  if (!run_tool(compile + Words{runtime / "Redirect.java"}).succeeded()) {
    // The user should see complaints about their own text, not about ours.
    write_file(scratch_->path() / copy_name_, text);
    if (const Exit exit = run_tool(compile); !exit.succeeded()) reject(exit);
  }
  const fs::path classes = scratch_->path() / "classes";
  const std::optional<std::string> main_class =
      fs::exists(classes) ? java_main_class(classes, type) : std::nullopt;
  if (!main_class) throw UsageError(name_ + " has no class with a main method");

  // The JVM minds neither limit of the process for its program, and needs room of its own.
  const auto command = [=](std::size_t stack_bytes) {
    Command java = plain_launcher({machine, fmt::format("-Xss{}k", stack_bytes / 1024), "-Xmx256m",
                                   "-XX:+UseSerialGC", "-XX:-UsePerfData",
                                   "-XX:-OmitStackTraceInFastThrow", "-cp", "classes", *main_class})
                       .command(8 * megabyte);
    java.environment.clear();
    java.memory_bytes = 4 * judge_memory_bytes;
    return java;
  };
  builds_.emplace(optimized_ = program_of({command}));
  default_budget_ = interpreted_budget;
}

void Solution::build_python(const std::string& text, const fs::path& runtime) {
  copy_name_ = "solution.py";
  write_file(scratch_->path() / copy_name_, text);
  // A version manager's shim can take ten times as long to start as the interpreter behind it.
  const std::string named = required_tool({"python3"}, "python3");
  const Exit asked = run_tool({named, "-c", "import sys; print(sys.executable)"});
  const Words words{asked.succeeded() ? std::string(trimmed(asked.output)) : named, "-B", "-E",
                    runtime / "run_solution.py"};
  if (const Exit exit = run_tool(words + Words{"check"}); !exit.succeeded()) reject(exit);

  builds_.emplace(optimized_ = program_of(plain_launcher(words)));
  default_budget_ = interpreted_budget;
  judge_time_limit_ = Seconds{15};
}

// Throws if the machine, and not the source, made it fail.
Exit Solution::run_tool(Words words) const {
  Exit exit = run_process({.words = std::move(words),
                           .environment = {utf8_locale, "TMPDIR=" + scratch_->path().string()},
                           .folder = scratch_->path(),
                           .memory_bytes = 16 * judge_memory_bytes,
                           .time_limit = Seconds{120}},
                          {.should_stop = [this] { return is_closing_.load(); }});
  for (const std::string_view line : lines_of(exit.errors)) {
    if (!exit.succeeded() &&
        contains_any(line, {"No space left on device", "Disk quota exceeded", "File too large",
                            "File size limit exceeded", "Cannot allocate memory",
                            "out of memory allocating"})) {
      throw std::runtime_error(fmt::format("cannot build {}: {}", name_, line));
    }
  }
  if (const auto cause = why_it_could_not_start(exit)) {
    throw std::runtime_error(fmt::format("cannot build {}: {}", name_, *cause));
  }
  return exit;
}

void Solution::reject(const Exit& compiler) const {
  const std::string message =
      compiler.how == Exit::How::exited ? compiler.errors : "the compiler " + describe(compiler);
  throw UsageError(name_ + " does not compile",
                   first_lines(replaced(message, copy_name_, name_), 60));
}

std::shared_ptr<Program> Solution::program_of(Launcher launcher) const {
  launcher.folder = scratch_->path();
  launcher.copy_name = copy_name_;
  launcher.command = [command = launcher.command](std::size_t stack_bytes) {
    Command in_utf8 = command(stack_bytes);
    in_utf8.environment.emplace_back(utf8_locale);
    return in_utf8;
  };
  return std::make_shared<Program>(solution_named(name_), std::move(launcher));
}

}  // namespace pincheck

// Builds Java, and says what the judge's Java 8 would refuse.
#include <fmt/format.h>

#include <algorithm>

#include "solutions/built.hpp"
#include "solutions/java_source.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/tokens.hpp"

namespace pincheck {
namespace {

// A tick is a round of a loop. Most solutions read with a Scanner, which is slow.
constexpr CostModel java_costs{
    .start = Seconds{0.1}, .tick = Seconds{6e-9}, .input_cell = Seconds{2e-6}};

// The class with a main method; the one named like the file, if there are several. Since Java 25,
// that method need not take the arguments.
std::optional<std::string> java_main_class(const fs::path& classes, const fs::path& preferred) {
  std::optional<std::string> found;
  std::pair<bool, bool> best_rank;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(classes)) {
    if (!entry.is_regular_file() || entry.path().parent_path() == classes / "pincheck") continue;
    const std::string code = read_file(entry.path());
    const std::pair rank{contains(code, "([Ljava/lang/String;)V"),
                         entry.path().stem() == preferred};
    if (!contains(code, std::string("\0\4main", 6)) || (found && rank <= best_rank)) continue;
    best_rank = rank;
    found = entry.path().lexically_relative(classes).replace_extension();
    std::ranges::replace(*found, '/', '.');
  }
  return found;
}

bool has_a_classic_main(const Tokens& tokens) {
  constexpr std::size_t max_modifiers = 4;
  for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
    if (tokens[at].text != "void" || tokens[at + 1].text != "main" || tokens[at + 3].text == ")")
      continue;
    const std::span before = std::span(tokens).first(at).last(std::min(at, max_modifiers));
    if (std::ranges::count(before, "public", &Token::text) > 0 &&
        std::ranges::count(before, "static", &Token::text) > 0)
      return true;
  }
  return false;
}

// A file beside the source that has the name of a class which the compiler missed.
std::optional<std::string> missed_sibling(const BuildFolder& folder, const Exit& compiler) {
  for (const Token& token : tokens_of(compiler.errors)) {
    std::string file = std::string(token.text) + ".java";
    if (contains_any(compiler.errors, {fmt::format("class {}\n", token.text),
                                       fmt::format("variable {}\n", token.text)}) &&
        file != folder.name && fs::exists(folder.source_folder / file)) {
      return file;
    }
  }
  return std::nullopt;
}

}  // namespace

// The JVM minds neither limit of the process for its program, and needs room of its own.
Launcher java_launcher(const std::string& machine, const Words& words) {
  return {[=](std::size_t stack_bytes) {
    const Words jvm{machine,
                    fmt::format("-Xss{}k", stack_bytes / 1024),
                    "-Xmx256m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-XX:-OmitStackTraceInFastThrow",
                    "-cp",
                    "classes"};
    Command java = plain_launcher(jvm + words).command(8 * megabyte);
    java.environment.clear();
    java.memory_bytes = 4 * judge_memory_bytes;
    return java;
  }};
}

std::string with_java_tools(const std::string& class_path) {
  const fs::path compiler = fs::canonical(required_tool({"javac"}, "default-jdk-headless"));
  return class_path + ':' + (compiler.parent_path().parent_path() / "lib/tools.jar").string();
}

Built build_java(BuildFolder& folder, const std::string& text) {
  const std::string machine = required_tool({"java"}, "default-jdk-headless");
  const std::string type = java_public_type(text).value_or("Solution");
  Words compile{required_tool({"javac"}, "default-jdk-headless"), "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-nowarn", "-proc:none",
                // As Java 8 does it. The newer way adds a third to the time of a start.
                "-XDstringConcat=inline", type + ".java", folder.runtime_folder / "Redirect.java",
                folder.runtime_folder / "Count.java", folder.runtime_folder / "Locate.java",
                folder.runtime_folder / "Observe.java"};
  // Java 8 does not make them.
  for (const char* name : {"classes", "classes-8"}) fs::create_directory(folder.path() / name);
  const auto compile_copy = [&](const std::string& copy) {
    folder.put_copy(type + ".java", copy);
    return folder.run_tool(compile + Words{"-d", "classes"});
  };
  const std::string prepared = with_java_loops_counted(with_java_files_redirected(text));
  Exit exit = compile_copy(prepared);
  // Only now, since a stray Queue.java beside it would otherwise hide java.util's.
  if (const std::optional<std::string> sibling = missed_sibling(folder, exit)) {
    folder.note_refusal(say("refusal.own-class", *sibling));
    const bool has_package = find_tokens(tokens_of(text), {"package"}).has_value();
    compile = compile + (has_package ? Words{folder.source_folder / *sibling}
                                     : Words{"-sourcepath", folder.source_folder});
    exit = compile_copy(prepared);
  }
  // The user should see complaints about their own text, not about ours.
  if (!exit.succeeded() && contains(exit.errors, "pincheck.")) exit = compile_copy(text);
  if (!exit.succeeded()) folder.reject(exit);

  const std::optional<std::string> main_class = java_main_class(folder.path() / "classes", type);
  if (!main_class) throw UsageError(folder.name + " has no class with a main method");
  if (!has_a_classic_main(tokens_of(text))) folder.note_refusal(say("refusal.java-main"));
  const std::size_t dot = main_class->rfind('.');
  if (dot != std::string::npos) folder.note_refusal(say("refusal.package"));
  if (const std::string name = main_class->substr(dot + 1); name != "Solution")
    folder.note_refusal(say("refusal.class-name", name));

  Launcher watched = folder.housed(java_launcher(
      machine, {"-XX:MaxJavaStackTraceDepth=1000000", "pincheck.Locate", *main_class}));
  const auto check_as_java_8 = [&folder, compile] {
    const Exit as_8 = folder.run_tool(compile + Words{"--release", "8", "-d", "classes-8"});
    if (contains(as_8.errors, ".java:")) folder.note_refusal(say("refusal.java"));
  };
  const std::string copy = "\"$work\"/" + shell_command(Words{type + ".java"});
  ShellCommands by_hand{fmt::format("cp {} {} && javac -d \"$work\" {}",
                                    shell_command(Words{folder.source()}), copy, copy),
                        "java -Xss1m -Xmx256m -cp \"$work\" " + shell_command({&*main_class, 1})};
  return {.program = folder.program_of(java_launcher(machine, {*main_class}), java_costs),
          .watcher = {.launcher = [watched] { return watched; }, .slowdown = 3},
          .toolchain = in_each_build({"Java", folder.version_of(machine), "-Xss1m -Xmx256m"}),
          .how_to_run = [by_hand](Build) { return by_hand; },
          .default_budget = interpreted_budget,
          .checking = std::async(std::launch::async, check_as_java_8),
          .tools = {Language::java, {machine}, *main_class}};
}

}  // namespace pincheck

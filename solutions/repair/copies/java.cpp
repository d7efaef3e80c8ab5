// Java's copies are each in a package. One JVM compiles them all, and one runs them all.
#include <fmt/format.h>

#include "solutions/java_source.hpp"
#include "solutions/repair/copies/copier.hpp"
#include "support/tokens.hpp"

namespace pincheck::repair {
namespace {

// Beside the build folder's own `classes`, which has Count and Redirect.
constexpr const char* tools_folder = "repair/classes";
constexpr const char* class_path = "repair/classes:classes";

// These JVMs live for seconds, which does not repay the optimizing compiler.
const Words short_lived{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"};

std::string in_package(std::string text, std::size_t copy) {
  const Tokens tokens = tokens_of(text);
  if (!tokens.empty() && tokens[0].text == "package")
    text.erase(0, text.find(';', tokens[0].offset) + 1);
  return fmt::format("package copy{}; {}", copy, text);
}

class JavaCopier : public Copier {
 public:
  explicit JavaCopier(const Site& site) : site_(site) {
    batch_size = 80;
    ticks_per_step = 4;
    most_ticks_per_step = 5000;
    Words compile{required_tool({"javac"}, "default-jdk-headless"),
                  "-nowarn",
                  "-proc:none",
                  "-XDstringConcat=inline",
                  "-cp",
                  with_java_tools("classes"),
                  "-d",
                  tools_folder};
    for (const std::string& flag : short_lived) compile.push_back("-J" + flag);
    for (const char* file : {"ListSyntax.java", "CompileCopies.java", "RunCopies.java"})
      compile.push_back(site.build_folder.runtime_folder / file);
    fs::create_directories(site.build_folder.path() / tools_folder);
    site.output_of(compile);
  }

  std::string list_syntax(const std::string& text) const override {
    const fs::path file = site_.new_folder() / "Solution.java";
    site_.put(file, text);
    return site_.output_of(java({"pincheck.ListSyntax", file}));
  }

  std::string probe(int number) const override {
    return fmt::format("pincheck.RunCopies.ran({});", number);
  }

  Runner build(const Syntax& syntax, std::span<const std::string> texts, Build,
               const fs::path& folder) const override {
    const std::string file = java_public_type(syntax.text).value_or("Solution") + ".java";
    Words compile = java({"pincheck.CompileCopies", folder});
    for (std::size_t copy = 0; copy < texts.size(); ++copy) {
      compile.push_back(folder / std::to_string(copy) / file);
      site_.put(compile.back(),
                in_package(with_java_loops_counted(with_java_files_redirected(texts[copy])), copy));
    }
    site_.output_of(compile);

    const std::string& main_class = site_.tools.main_class;
    const Launcher launcher = java_launcher(
        site_.tools.command[0], short_lived + Words{"-cp", class_path, "pincheck.RunCopies", folder,
                                                    main_class.substr(main_class.rfind('.') + 1)});
    Runner runner{site_.build_folder.housed(launcher).command(judge_stack_bytes)};
    for (std::size_t copy = 0; copy < texts.size(); ++copy)
      runner.has.push_back(
          fs::exists(site_.build_folder.path() / folder / fmt::format("copy{}", copy)));
    return runner;
  }

 private:
  Words java(const Words& words) const {
    return site_.tools.command + short_lived + Words{"-Xmx1g", "-cp", with_java_tools(class_path)} +
           words;
  }

  const Site& site_;
};

}  // namespace

std::unique_ptr<Copier> java_copier(const Site& site) { return std::make_unique<JavaCopier>(site); }

}  // namespace pincheck::repair

// The copies of C and C++ are one program, which forks for each run.
#include <fmt/format.h>

#include <algorithm>

#include "solutions/repair/copies/copier.hpp"
#include "solutions/repair/copies/one_file.hpp"

namespace pincheck::repair {
namespace {

constexpr const char* runner_object = "run_copies.o";

// One error may hide another, but seldom more than once.
constexpr int max_compilations = 4;

Words flags_of(Build build) {
  if (build == Build::sanitized) return sanitizer_flags();
  return {build == Build::unoptimized ? "-O0" : "-O2"};
}

// A copy that leaves a bracket open gets all those after it blamed too.
std::set<std::size_t> without_echoes(std::set<std::size_t> blamed, const std::vector<bool>& has) {
  constexpr std::ptrdiff_t least_echoes = 3;
  std::size_t first = has.size();
  while (first > 0 && (!has[first - 1] || blamed.contains(first - 1))) --first;
  const auto cause = blamed.lower_bound(first);
  if (std::distance(cause, blamed.end()) > least_echoes)
    blamed.erase(std::next(cause), blamed.end());
  return blamed;
}

class NativeCopier : public Copier {
 public:
  NativeCopier(const Site& site, fs::path parser) : site_(site), parser_(std::move(parser)) {
    batch_size = 60;
    ticks_per_step = 30;
    most_ticks_per_step = 15000;
    site.output_of({site.tools.command[0], "-w", "-O1", "-c", "-x", "c",
                    site.build_folder.runtime_folder / "run_copies.c", "-o", runner_object});
  }

  std::string list_syntax(const std::string& text) const override {
    const fs::path file = site_.new_folder() / file_name();
    site_.put(file, text);
    Words words{parser_, file};
    words.insert(words.end(), site_.tools.command.begin() + 1, site_.tools.command.end());
    return site_.output_of(words + Words{"-Wno-everything"});
  }

  std::string probe(int number) const override { return fmt::format("pincheck_ran({});", number); }

  Runner build(const Syntax& syntax, std::span<const std::string> texts, Build build,
               const fs::path& folder) const override {
    const fs::path program = folder / "copies";
    const Words compile = site_.tools.command +
                          Words{folder / file_name(), runner_object, "-o", program, "-pipe"} +
                          support_flags() + counting_flags() + flags_of(build) + brief_complaints();
    Runner runner{command_of(program, build), std::vector(texts.size(), true)};
    for (int round = 0; round < max_compilations; ++round) {
      site_.put(folder / file_name(), one_file_of(syntax, texts, runner.has));
      const Exit exit = site_.run_tool(compile);
      if (exit.succeeded()) return runner;
      const std::set<std::size_t> blamed =
          without_echoes(copies_blamed_in(exit.errors), runner.has);
      if (blamed.empty()) break;
      for (const std::size_t copy : blamed) runner.has.at(copy) = false;
    }
    runner.has.assign(texts.size(), false);
    return runner;
  }

 private:
  const char* file_name() const {
    return site_.tools.language == Language::c ? "copies.c" : "copies.cpp";
  }

  // Clang would give up after twenty errors, and gcc would quote the source of each.
  Words brief_complaints() const {
    const bool is_clang = fs::path(site_.tools.command[0]).filename().string().starts_with("clang");
    return {is_clang ? "-ferror-limit=0" : "-fno-diagnostics-show-caret"};
  }

  Command command_of(const fs::path& program, Build build) const {
    const Launcher launcher =
        build == Build::sanitized ? sanitized_launcher({program}) : plain_launcher({program});
    Command command = site_.build_folder.housed(launcher).command(judge_stack_bytes);
    // Nobody reads these reports, and looking up their lines takes far longer than the runs.
    for (std::string& setting : command.environment) {
      if (setting.starts_with("ASAN_OPTIONS") || setting.starts_with("UBSAN_OPTIONS"))
        setting += ":symbolize=0:print_stacktrace=0";
    }
    return command;
  }

  const Site& site_;
  fs::path parser_;
};

}  // namespace

std::unique_ptr<Copier> native_copier(const Site& site, const fs::path& parser) {
  return std::make_unique<NativeCopier>(site, parser);
}

}  // namespace pincheck::repair

// Builds C and C++, in each of the ways that Build lists.
#include <fmt/format.h>

#include "solutions/dialect.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr CostModel plain_costs{
    .start = Seconds{0.002}, .tick = Seconds{2.5e-9}, .input_cell = Seconds{80e-9}};
constexpr CostModel sanitized_costs{
    .start = Seconds{0.015}, .tick = Seconds{3e-9}, .input_cell = Seconds{400e-9}};

// They make each comparison and each access a call to runtime/observe.c.
Words observing_flags(bool is_clang) {
  Words flags{"observe.o", "-fsanitize-coverage=trace-cmp", "-fsanitize=kernel-address"};
  for (const char* setting : {"instrumentation-with-call-threshold", "stack", "globals"})
    flags = flags + (is_clang ? Words{"-mllvm", fmt::format("-asan-{}=0", setting)} : Words{});
  return flags;
}

void compile_support(const BuildFolder& folder, const std::string& compiler, const Words& files) {
  for (const std::string& file : files) {
    const Exit exit = folder.run_tool(
        {compiler, "-w", "-O2", "-fPIE", "-c", "-x", "c", folder.runtime_folder / file});
    if (!exit.succeeded())
      throw std::runtime_error("cannot compile pincheck's own support: " + exit.errors);
  }
}

// Those that somebody needs who wants to see the same failure without pincheck.
Words telling_flags(Words words) {
  std::erase_if(words, [](const std::string& word) {
    return !word.starts_with("-std=") && !word.starts_with("-O") && !word.starts_with("-D") &&
           !word.starts_with("-fsanitize=address") && !word.starts_with("-fno-") &&
           word != "-fsigned-char" && word != "-fgnu89-inline";
  });
  return words;
}

// An inline function of C, or a constant of a class, may lack the definition that only an optimizer
// can do without.
Words lenient_flags(bool is_c) {
  if (is_c) return {"-fgnu89-inline"};
  // These checks would keep the constant's address.
  return {"-O2", "-fno-sanitize=null,alignment,nonnull-attribute,returns-nonnull-attribute"};
}

// The flags that each build adds to those of the source.
Words flags_of(Build build, bool is_clang = false) {
  switch (build) {
    case Build::sanitized:
      return counting_flags() + sanitizer_flags() + Words{"-g", "-o", "sanitized"};
    case Build::observed:
      return counting_flags() + observing_flags(is_clang) +
             Words{"-O1", "-g1", "-fPIE", "-pie", "-o", "observed"};
    case Build::unoptimized:
      return counting_flags() + Words{"locate.o", "-O0", "-g", "-no-pie", "-o", "unoptimized"};
    // The counter takes time, and may change what the optimizer makes of undefined behaviour.
    case Build::uncounted: return {"-O2", "-o", "uncounted"};
    default: return counting_flags() + Words{"-O2", "-o", "optimized"};
  }
}

// What came of the sanitized build, which is the first without optimization.
struct Sanitized {
  Exit exit;
  // What it took besides, and so do the builds after it.
  Words more_flags;
};

// The source is to blame for a failed link only if lenient flags mend that.
Sanitized leniently_if_need_be(const BuildFolder& folder, const Words& command, const Exit& first,
                               bool is_c) {
  const bool lacks_a_definition =
      contains(first.errors, "undefined reference") || contains(first.errors, "undefined symbol");
  if (!lacks_a_definition) return {first};
  const Exit second = folder.run_tool(command + lenient_flags(is_c));
  if (!second.succeeded()) return {first};
  folder.note(say("remark.only-optimized"));
  return {second, lenient_flags(is_c)};
}

std::shared_ptr<SolutionProgram> program_if_built(const BuildFolder& folder, const Exit& compiler,
                                                  const Launcher& launcher,
                                                  std::optional<CostModel> costs) {
  if (compiler.succeeded()) return folder.program_of(launcher, costs);
  throw std::runtime_error(fmt::format("{} cannot be built as {} here: {}", folder.name,
                                       fs::path(launcher.command(0).words[0]).filename().string(),
                                       first_lines(compiler.errors, 4)));
}

// Only a stack overflow asks for such a build, so it is compiled then.
void add_a_build_without_the_counter(SolutionProgram& program, const BuildFolder& folder,
                                     const Words& command, const std::string& file) {
  const auto compile = [=, &folder] {
    const BuildFolder::Pause compiling(folder);
    return program_if_built(folder, folder.run_tool(command + Words{"-o", file}),
                            plain_launcher({"./" + file}), std::nullopt);
  };
  program.without_the_counter = [plain = std::async(std::launch::deferred, compile).share()] {
    return plain.get()->copy();
  };
}

// They are compiled one after another, which leaves a core to the search.
std::map<Build, PendingBuild> start_other_builds(const BuildFolder& folder, const Words& command,
                                                 bool is_clang,
                                                 const std::shared_future<Sanitized>& sanitized) {
  std::map<Build, PendingBuild> builds;
  PendingBuild previous;
  const auto add = [&](Build build, const Launcher& launcher, std::optional<CostModel> costs,
                       const Words& support = {}) {
    const Words words = command + flags_of(build, is_clang);
    const auto compile = [=, &folder]() -> std::shared_ptr<Program> {
      if (previous.valid()) previous.wait();
      compile_support(folder, words.front(), support);
      const Sanitized& first = sanitized.get();
      const Exit exit =
          build == Build::sanitized ? first.exit : folder.run_tool(words + first.more_flags);
      const auto program = program_if_built(folder, exit, launcher, costs);
      if (build == Build::unoptimized)
        add_a_build_without_the_counter(*program, folder, command + Words{"-O0"} + first.more_flags,
                                        "plain-O0");
      return program;
    };
    builds[build] = previous = std::async(std::launch::async, compile);
  };
  Launcher observing = roomy_launcher({"./observed"});
  observing.observed_program = "observed";
  add(Build::sanitized, sanitized_launcher({"./sanitized"}), sanitized_costs);
  add(Build::observed, observing, observed_costs, {"observe.c"});
  add(Build::unoptimized, plain_launcher({"./unoptimized"}), plain_costs, {"locate.c"});
  add(Build::uncounted, plain_launcher({"./uncounted"}), std::nullopt);
  return builds;
}

ShellCommands by_hand(const std::string& compiler, const Toolchain& toolchain,
                      const fs::path& source, Build build) {
  const Words file{"-x", toolchain.language == "C" ? "c" : "c++", source};
  return {fmt::format("{} -w {} {} -lm -pthread -o \"$work/program\"",
                      shell_command({&compiler, 1}), toolchain.flags, shell_command(file)),
          std::string(build == Build::sanitized ? "env ASAN_OPTIONS=detect_leaks=0 " : "") +
              "\"$work/program\""};
}

// The unoptimized build is the watcher, since only there has each line its own code.
Watcher watcher_of(const BuildFolder& folder, const PendingBuild& unoptimized,
                   const std::string& copy_name) {
  const auto build = [&folder, unoptimized]() -> std::optional<Launcher> {
    const BuildFolder::Pause compiling(folder);
    if (!find_program("addr2line")) return std::nullopt;
    unoptimized.get();
    return folder.housed(plain_launcher({"./unoptimized"}));
  };
  const auto look_up = [&folder, copy_name](const Words& addresses) {
    const Exit exit = folder.run_tool(Words{"addr2line", "-Cfs", "-e", "unoptimized"} + addresses);
    // It prints "function(parameters)" and "file:line" in turn.
    const std::vector<std::string_view> lines = lines_of(exit.output);
    Words places;
    for (std::size_t at = 0; at + 1 < lines.size(); at += 2) {
      const std::string location(lines[at + 1]);
      const std::string_view function =
          contains(lines[at], "operator()") ? "a lambda" : lines[at].substr(0, lines[at].find('('));
      const int line =
          location.starts_with(copy_name + ':') ? std::atoi(&location[copy_name.size() + 1]) : 0;
      places.push_back(line == 0 ? "" : fmt::format("{} {}", line, function));
    }
    return places;
  };
  return {build, 20, look_up};
}

}  // namespace

Words support_flags() { return {"redirect.o", "-ldl", "-lm", "-pthread"}; }

// A tick is a branch taken.
Words counting_flags() { return {"-fsanitize-coverage=trace-pc", "count.o"}; }

// Unoptimized, because an optimizer may remove the very read that is out of bounds.
Words sanitizer_flags() {
  return {"-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
          "-D_GLIBCXX_ASSERTIONS"};
}

Built build_native(BuildFolder& folder, const std::string& text, bool is_named_as_c) {
  const NativeCopy copy = put_native_copy(folder, text, is_named_as_c);
  const bool is_c = copy.is_c;
  const std::string compiler =
      is_c ? required_tool({"gcc", "clang"}, "gcc") : required_tool({"g++", "clang++"}, "g++");
  compile_support(folder, compiler, {"redirect.c", "count.c"});

  // Each finding waits for the sanitizers' opinion, so their build begins on a guess.
  const Words files = Words{compiler, copy.name} + support_flags();
  const Words guess = files + likely_flags(copy) + flags_of(Build::sanitized);
  const std::shared_future<Exit> early =
      std::async(core_count() > 1 ? std::launch::async : std::launch::deferred,
                 [&folder, guess] { return folder.run_tool(guess); });
  const Words needed = compile_first_build(folder, copy, files, flags_of(Build::optimized));
  const std::shared_future<Sanitized> sanitized = std::async(std::launch::async, [=, &folder] {
    const Words command = files + needed + flags_of(Build::sanitized);
    // A wrong guess must not write the same file any more.
    early.wait();
    return leniently_if_need_be(folder, command,
                                command == guess ? early.get() : folder.run_tool(command), is_c);
  });

  const std::string version = folder.version_of(compiler);
  Built built{folder.program_of(plain_launcher({"./optimized"}), plain_costs),
              start_other_builds(folder, files + needed, contains(version, "clang"), sanitized)};
  add_a_build_without_the_counter(*built.program, folder, files + needed + Words{"-O2"},
                                  "plain-O2");
  built.watcher = watcher_of(folder, built.other_builds.at(Build::unoptimized), copy.name);
  built.toolchain = [=](Build build) {
    const Words more = build == Build::optimized ? Words{} : sanitized.get().more_flags;
    return Toolchain{is_c ? "C" : "C++", version,
                     shell_command(telling_flags(needed + flags_of(build) + more))};
  };
  built.how_to_run = [compiler, toolchain = built.toolchain,
                      source = folder.source()](Build build) {
    return by_hand(compiler, toolchain(build), source, build);
  };
  built.tools = {is_c ? Language::c : Language::cpp, Words{compiler} + needed};
  return built;
}

}  // namespace pincheck

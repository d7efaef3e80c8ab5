// Builds C and C++, in each of the ways that Build lists.
#include <fmt/format.h>

#include "solutions/dialect.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

const Words optimized_flags = counting_flags() + Words{"-O2", "-o", "optimized"};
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
// can do without. `links` tries the sanitized build, which takes time.
Words flags_to_link(const BuildFolder& folder, const Tokens& tokens, bool is_c,
                    const std::function<bool()>& links) {
  const auto has = [&](std::initializer_list<std::string_view> words) {
    return find_tokens(tokens, words).has_value();
  };
  const bool has_constants = (has({"struct"}) || has({"class"})) && has({"static"}) &&
                             (has({"const"}) || has({"constexpr"}));
  if (!(is_c ? has({"inline"}) : has_constants) || links()) return {};
  folder.note(say("remark.only-optimized"));
  if (is_c) return {"-fgnu89-inline"};
  // These checks would keep the constant's address.
  return {"-O2", "-fno-sanitize=null,alignment,nonnull-attribute,returns-nonnull-attribute"};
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
  const std::string copy_name = copy.name;
  const std::string compiler =
      is_c ? required_tool({"gcc", "clang"}, "gcc") : required_tool({"g++", "clang++"}, "g++");
  compile_support(folder, compiler, {"redirect.c", "count.c"});

  // Each finding waits for the sanitizers' opinion, so their build begins on a guess.
  const Words files = Words{compiler, copy_name} + support_flags();
  const Words sanitized_flags =
      counting_flags() + sanitizer_flags() + Words{"-g", "-o", "sanitized"};
  const Words guess = files + likely_flags(copy) + sanitized_flags;
  const std::shared_future<Exit> early =
      std::async(core_count() > 1 ? std::launch::async : std::launch::deferred,
                 [&folder, guess] { return folder.run_tool(guess); });
  const Words needed = compile_first_build(folder, copy, files, optimized_flags);
  const Words command = files + needed;

  Built built{folder.program_of(plain_launcher({"./optimized"}), plain_costs)};
  built.tools = {is_c ? Language::c : Language::cpp, Words{compiler} + needed};
  const std::string version = folder.version_of(compiler);
  const auto toolchain_with = [&](const Words& flags) {
    return Toolchain{is_c ? "C" : "C++", version, shell_command(telling_flags(command + flags))};
  };
  built.toolchains[Build::optimized] = toolchain_with(optimized_flags);
  const Words sanitized_command = command + sanitized_flags;
  std::shared_future<Exit> sanitized = std::async(std::launch::deferred, [=, &folder] {
    // A wrong guess must not write the same file any more.
    early.wait();
    return sanitized_command == guess ? early.get() : folder.run_tool(sanitized_command);
  });
  const Words linking =
      flags_to_link(folder, tokens_of(text), is_c, [&] { return sanitized.get().succeeded(); });
  // One after another, which leaves a core to the search.
  PendingBuild previous;
  const auto build_later = [&](Build build, const Words& flags, const Launcher& launcher,
                               std::optional<CostModel> costs, const Words& support = {}) {
    const Words words = command + flags + linking;
    const auto compile = [=, &folder]() -> std::shared_ptr<Program> {
      if (previous.valid()) previous.wait();
      compile_support(folder, compiler, support);
      const Exit exit = words == sanitized_command ? sanitized.get() : folder.run_tool(words);
      if (exit.succeeded()) return folder.program_of(launcher, costs);
      throw std::runtime_error(fmt::format("{} cannot be built as {} here: {}", folder.name,
                                           flags.back(), first_lines(exit.errors, 4)));
    };
    previous = std::async(std::launch::async, compile);
    built.other_builds.emplace_back(build, previous);
    built.toolchains[build] = toolchain_with(flags + linking);
  };
  build_later(Build::sanitized, sanitized_flags, sanitized_launcher({"./sanitized"}),
              sanitized_costs);
  Launcher observing = roomy_launcher({"./observed"});
  observing.observed_program = "observed";
  build_later(Build::observed,
              counting_flags() + observing_flags(contains(version, "clang")) +
                  Words{"-O1", "-g1", "-fPIE", "-pie", "-o", "observed"},
              observing, observed_costs, {"observe.c"});
  build_later(Build::unoptimized,
              counting_flags() + Words{"locate.o", "-O0", "-g", "-no-pie", "-o", "unoptimized"},
              plain_launcher({"./unoptimized"}), plain_costs, {"locate.c"});
  built.watcher = watcher_of(folder, previous, copy_name);
  // The counter takes time, and may change what the optimizer makes of undefined behaviour.
  build_later(Build::uncounted, {"-O2", "-o", "uncounted"}, plain_launcher({"./uncounted"}),
              std::nullopt);
  built.how_to_run = [toolchains = built.toolchains, compiler,
                      source = Words{"-x", is_c ? "c" : "c++", folder.source()}](Build build) {
    return ShellCommands{
        fmt::format("{} -w {} {} -lm -pthread -o \"$work/program\"", shell_command({&compiler, 1}),
                    toolchains.at(build).flags, shell_command(source)),
        std::string(build == Build::sanitized ? "env ASAN_OPTIONS=detect_leaks=0 " : "") +
            "\"$work/program\""};
  };
  return built;
}

}  // namespace pincheck

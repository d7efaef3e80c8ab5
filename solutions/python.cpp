// Prepares Python. runtime/check_solution.py says what the judge would refuse.
#include "solutions/built.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A tick is a round of a loop or a call.
constexpr CostModel python_costs{
    .start = Seconds{0.02}, .tick = Seconds{350e-9}, .input_cell = Seconds{300e-9}};

}  // namespace

Built build_python(BuildFolder& folder, const std::string& text) {
  folder.put_copy("solution.py", text);
  const auto compile = [&](const std::string& interpreter, const Words& more) {
    return folder.run_tool(Words{interpreter, "-B", "-E",
                                 folder.runtime_folder / "check_solution.py",
                                 folder.source_folder} +
                           more);
  };
  // A version manager's shim can take ten times as long to start as the interpreter behind it, so
  // the checker's first line names that. Its second says what it is.
  const auto launcher = [&](const Exit& compiled, const char* script, const char* code) {
    return plain_launcher({std::string(lines_of(compiled.output).at(0)), "-B", "-E", "-S",
                           folder.runtime_folder / script, code});
  };

  const Exit compiled = compile(required_tool({"python3"}, "python3"), {"counted.code"});
  if (!compiled.succeeded()) folder.reject(compiled);
  const std::vector<std::string_view> lines = lines_of(compiled.output);
  for (const std::string_view cause : std::span(lines).subspan(2))
    folder.note_refusal(say(std::string(before(cause, " ")), after(cause, " ")));
  Launcher watched = folder.housed(launcher(compiled, "locate.py", "counted.code"));
  Built built{.program = folder.program_of(launcher(compiled, "run_solution.py", "counted.code"),
                                           python_costs),
              .watcher = {.launcher = [watched] { return watched; }, .slowdown = 3},
              .toolchain = in_each_build({"Python", std::string(lines.at(1)), "-B -E -S"}),
              .how_to_run =
                  [words = Words{"python3", folder.source()}](Build) {
                    return ShellCommands{"", shell_command(words)};
                  },
              .default_budget = interpreted_budget,
              .time_limit = Seconds{15},
              .tools = {Language::python, {std::string(lines[0]), "-B", "-E", "-S"}}};

  built.as_on_the_judge = [&folder, compile, launcher, python = std::string(lines[0])]() -> Timed {
    const BuildFolder::Pause compiling(folder);
    for (const std::string& interpreter :
         {find_program("pypy3").value_or(python).string(), python}) {
      const Exit plain = compile(interpreter, {"plain.code", "plain"});
      if (plain.succeeded()) {
        return {folder.program_of(launcher(plain, "run_solution.py", "plain.code")),
                std::string(lines_of(plain.output).at(1))};
      }
    }
    return {};
  };
  return built;
}

}  // namespace pincheck

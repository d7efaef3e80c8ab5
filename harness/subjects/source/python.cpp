// Prepares Python. runtime/check_solution.py says what the judge would refuse.
#include "harness/subjects/source/workshop.hpp"
#include "support/text.hpp"

namespace pincheck {

Built build_python(Workshop& workshop, const std::string& text) {
  workshop.put_copy("solution.py", text);
  const auto check_with = [&](const std::string& interpreter) {
    return workshop.run_tool({interpreter, "-B", "-E",
                              workshop.runtime_folder / "check_solution.py",
                              workshop.source_folder});
  };
  // A version manager's shim can take ten times as long to start as the interpreter behind it, so
  // the checker's first line names that. Its second says what it is.
  const auto program_for = [&](const Exit& checked, std::string& interpreter) {
    const std::vector<std::string_view> lines = lines_of(checked.output);
    interpreter = lines.at(1);
    return workshop.program_of(
        plain_launcher({std::string(lines[0]), "-B", "-E",
                        workshop.runtime_folder / "run_solution.py", workshop.source_folder}));
  };

  const Exit checked = check_with(required_tool({"python3"}, "python3"));
  if (!checked.succeeded()) workshop.reject(checked);
  Built built{.default_budget = interpreted_budget, .judge_time_limit = Seconds{15}};
  built.program = program_for(checked, built.interpreter);
  const std::vector<std::string_view> lines = lines_of(checked.output);
  Launcher watched = workshop.housed(
      plain_launcher({std::string(lines[0]), "-B", "-E", workshop.runtime_folder / "locate.py",
                      workshop.source_folder}));
  built.watcher = {.launcher = [watched] { return watched; }, .slowdown = 3};
  for (const std::string_view cause : std::span(lines).subspan(2))
    workshop.note_refusal(std::string(cause));

  if (const std::optional<fs::path> pypy = find_program("pypy3")) {
    const Exit exit = check_with(*pypy);
    if (exit.succeeded()) built.as_on_the_judge = program_for(exit, built.judges_interpreter);
  }
  return built;
}

}  // namespace pincheck

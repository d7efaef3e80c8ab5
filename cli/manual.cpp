#include "cli/manual.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>

#include "harness/findings/report/report.hpp"
#include "harness/generators/families.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

std::string roff(std::string_view text) {
  return replaced(replaced(replaced(std::string(text), "\\", "\\e"), "-", "\\-"), "×", "\\(mu");
}

template <typename Named>
std::string names_of(std::span<const Named> things) {
  std::string names;
  for (const Named& thing : things) names += fmt::format(" {}", thing.name);
  return names;
}

// The commands that can be run, with their full names.
std::vector<std::pair<std::string, const CLI::App*>> commands_of(const CLI::App& parent) {
  std::vector<std::pair<std::string, const CLI::App*>> commands;
  for (const CLI::App* app : parent.get_subcommands({})) {
    if (app->get_subcommands({}).empty()) commands.emplace_back(app->get_name(), app);
    for (const auto& [name, inner] : commands_of(*app))
      commands.emplace_back(app->get_name() + ' ' + name, inner);
  }
  return commands;
}

// What may come next on the command line.
std::string words_after(const CLI::App& app) {
  std::string words;
  for (const CLI::App* inner : app.get_subcommands({})) words += ' ' + inner->get_name();
  for (const CLI::Option* option : app.get_options()) {
    if (option->nonpositional()) words += ' ' + option->get_name();
  }
  return words;
}

}  // namespace

std::string man_page(const CLI::App& program) {
  std::string page = fmt::format(R"(.TH PINCHECK 1 "" "pincheck {}"
.SH NAME
pincheck \- property tests and fuzzing for the pinball game of SW Expert Academy 5650
.SH SYNOPSIS
.B pincheck
.I COMMAND
[options]
.SH DESCRIPTION
Cross-checks two independent engines, runs fuzz campaigns, and finds the smallest board on which a
solution fails. Times read 30s, 10m or 8h. Rows and columns count from 0.
.SH COMMANDS
)",
                                 version());
  for (const auto& [name, app] : commands_of(program)) {
    page += fmt::format(".SS pincheck {}\n{}.\n", name, roff(app->get_description()));
    for (const CLI::Option* option : app->get_options()) {
      if (option == app->get_help_ptr()) continue;
      page += fmt::format(
          ".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(option->get_name()),
          option->nonpositional() && option->get_expected() > 0 ? option->get_type_name() : "",
          roff(option->get_description()));
    }
    page += fmt::format(".PP\n{}\n", roff(app->get_footer()));
  }
  return page + R"(.SH EXIT STATUS
0: nothing failed. 1: the subject failed. 2: bad usage or input. 3: no verdict, or pincheck or the machine failed.
130: interrupted; what was found is kept.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
)";
}

std::string bash_completion(const CLI::App& program) {
  std::string options;
  for (const auto& [name, app] : commands_of(program))
    options += fmt::format("    '{} '*-) words='{}' ;;\n", name, words_after(*app));
  return fmt::format(R"script(# Bash completion for pincheck, written by `pincheck manual bash`.
_pincheck() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} words=
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} ${{current:0:1}}" in
    *' -- '*) ;;
    *' --fault '*) [[ ${{COMP_WORDS[COMP_CWORD-1]}} == --fault ]] && words='{}' ;;&
    *' --family '*) [[ ${{COMP_WORDS[COMP_CWORD-1]}} == --family ]] && words='{}' ;;&
    *' --engine '*) [[ ${{COMP_WORDS[COMP_CWORD-1]}} == --engine ]] && words='table reference' ;;&
    ' '*) words='{}' ;;
    'fuzz ' | 'fuzz '?) words='{}' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _pincheck pincheck
)script",
                     names_of(fault_catalogue()), names_of(all_families()), words_after(program),
                     words_after(*program.get_subcommand("fuzz")), options);
}

}  // namespace pincheck::cli

#include "harness/cli/manual.hpp"

#include <fmt/core.h>

#include <set>

#include "harness/report/report.hpp"
#include "properties/faults/catalogue.hpp"
#include "properties/generators/families.hpp"
#include "support/text.hpp"

namespace pincheck {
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

}  // namespace

std::string man_page(std::span<const CommandSpec> commands) {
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
  for (const CommandSpec& spec : commands) {
    page += fmt::format(".SS {}\n{}.\n", roff(usage_of(spec)), roff(spec.summary));
    for (const Option& option : spec.options)
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(option.name), option.value,
                          roff(option.help));
    page += fmt::format(".PP\nExample: \\fBpincheck {}\\fR\n", roff(spec.example));
  }
  return page + R"(.SH EXIT STATUS
0: nothing failed. 1: the subject failed. 2: bad usage or input. 3: pincheck or the machine failed.
130: interrupted; what was found is kept.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
)";
}

std::string bash_completion(std::span<const CommandSpec> commands) {
  std::set<std::string> first_words;
  std::string fuzz_words;
  std::string options;
  for (const CommandSpec& spec : commands) {
    const std::size_t space = spec.name.find(' ');
    first_words.emplace(spec.name.substr(0, space));
    if (space != std::string_view::npos) fuzz_words += spec.name.substr(space);
    options += fmt::format("    '{} '*-) words='--help{}' ;;\n", spec.name,
                           names_of(std::span(spec.options)));
  }
  return fmt::format(R"script(# Bash completion for pincheck, written by `pincheck manual bash`.
_pincheck() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} words=
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} ${{current:0:1}}" in
    *' -- '*) ;;
    *' --fault '*) [[ ${{COMP_WORDS[COMP_CWORD-1]}} == --fault ]] && words='{}' ;;&
    *' --family '*) [[ ${{COMP_WORDS[COMP_CWORD-1]}} == --family ]] && words='{}' ;;&
    *' --engine '*) [[ ${{COMP_WORDS[COMP_CWORD-1]}} == --engine ]] && words='table reference' ;;&
    ' '*) words='--help --version {}' ;;
    'fuzz ' | 'fuzz '?) words='--help{}' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _pincheck pincheck
)script",
                     names_of(fault_catalogue()), names_of(all_families()),
                     joined(Words(first_words.begin(), first_words.end()), " "), fuzz_words,
                     options);
}

}  // namespace pincheck

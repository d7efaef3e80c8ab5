// Every command with its options and its help. The man page and the completion derive from this.
#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/destinations.hpp"
#include "cli/manual.hpp"
#include "harness/findings/report/report.hpp"
#include "solutions/solution.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

// CLI11 alone would read "010" as octal and "-1" as a huge number.
template <typename Number>
CLI::Option* add_number(CLI::App* app, const std::string& name, Number& value,
                        const std::string& shown, const std::string& help, std::uint64_t low,
                        std::uint64_t high) {
  const auto in_decimal = [=](const std::string& text) {
    return std::to_string(parse_number(text, name, low, high));
  };
  return app->add_option(name, value, help)->transform(in_decimal)->type_name(shown);
}

void add_time(CLI::App* app, const std::string& name, std::optional<Seconds>& value,
              const std::string& help) {
  const auto parse = [name, &value](const std::string& text) {
    value = parse_duration(text, name);
  };
  app->add_option_function<std::string>(name, parse, help)->type_name("T");
}

SizeRange parse_sizes(const std::string& text, SizeRange allowed) {
  const std::size_t dots = text.find("..");
  const auto size_from = [&](const std::string& part) {
    return static_cast<int>(parse_number(part, "--size", allowed.low, allowed.high));
  };
  const SizeRange sizes{size_from(text.substr(0, dots)),
                        size_from(text.substr(dots == std::string::npos ? 0 : dots + 2))};
  if (sizes.low > sizes.high)
    throw UsageError("--size " + text + " is empty: the smaller size comes first");
  return sizes;
}

bool runs_a_subject(const Words& words) {
  if (words.size() > 2 && words[1] == "fuzz") return words[2] == "run";
  return words.size() > 1 &&
         contains(" test crosscheck sweep minimize recheck ", ' ' + words[1] + ' ');
}

// Among board files, a source is known by its name. That of `recheck` comes after them, so that
// they may still be lists in a .py or a .java file.
void take_the_source_from_the_paths(Options& options) {
  Words& paths = options.paths;
  const auto is_no_source = [](const std::string& path) {
    std::error_code unreadable;
    return !is_source_name(path) || fs::is_directory(path, unreadable);
  };
  const bool is_last = options.command_name == "recheck";
  if (is_last && paths.size() == 1) return;
  const auto sources =
      std::stable_partition(is_last ? paths.end() - 1 : paths.begin(), paths.end(), is_no_source);
  if (sources == paths.end()) return;
  if (sources + 1 != paths.end())
    throw UsageError("give one SOURCE, not both " + sources[0] + " and " + sources[1]);
  options.source = paths.back();
  paths.pop_back();
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "pincheck " + std::string(version()));
    app_.require_subcommand(0, 1);
    add_searches();
    add_board_tools();
    add_campaigns();
    CLI::App* manual = add(&app_, "manual", "Print the man page or the bash completion script",
                           "manual bash > ~/.local/share/bash-completion/completions/pincheck",
                           [this](const Options& options) {
                             print(options.path == "man" ? man_page(app_) : bash_completion(app_));
                             return ExitCode::ok;
                           });
    manual->add_option("FORM", options_.path)->required()->check(CLI::IsMember({"man", "bash"}));
    app_.footer(
        "Example:\n  pincheck test my.cpp\n\nExit codes: 0 nothing failed, 1 the subject failed, 2 "
        "bad usage or input,\n"
        "3 no verdict: pincheck or the machine failed, 130 interrupted.");
  }

  ExitCode run(const Words& words) { return run_with_destinations(options_, words, parse(words)); }

 private:
  using Action = std::function<ExitCode(const Options&)>;

  static Action printing(const std::string& text) {
    return [text](const Options&) {
      print(text);
      return ExitCode::ok;
    };
  }

  // Bad usage is an action too, so that it ends the run as any other error does.
  Action refusing(const std::string& message, const std::string& log = {}) {
    for (const CLI::Option* junit : junit_options_) {
      if (junit->count() > 0) options_.junit = junit->results().back();
    }
    return [=](const Options&) -> ExitCode { throw UsageError(message, log); };
  }

  Action parse(Words words) {
    if (words.size() > 1) options_.command_name = words[1];
    options_.program =
        contains(words[0], "/") ? fs::absolute(words[0]).lexically_normal().string() : words[0];
    const auto dashes = std::ranges::find(words, "--");
    if (dashes != words.end() && runs_a_subject(words)) {
      options_.command = Words(dashes + 1, words.end());
      words.erase(dashes, words.end());
    }
    try {
      app_.parse(Words(words.rbegin(), words.rend() - 1));
      if (runs_a_subject(words)) take_the_source_from_the_paths(options_);
    } catch (const CLI::CallForVersion& version) {
      return printing(std::string(version.what()) + '\n');
    } catch (const CLI::CallForHelp&) {
      options_.junit.reset();
      return printing(app_.help());
    } catch (const CLI::ParseError& error) {
      return refusing(std::string(error.what()) + "; see --help");
    } catch (const UsageError& error) {
      return refusing(error.what());
    }
    return chosen_ ? chosen_ : refusing("a command is needed", app_.help());
  }

  CLI::App* add(CLI::App* parent, const std::string& name, const std::string& summary,
                const std::string& example, const Action& action) {
    return parent->add_subcommand(name, summary)
        ->footer("Example:\n  pincheck " + example)
        ->callback([this, action] { chosen_ = action; });
  }

  void add_searches() {
    CLI::App* app = add(
        &app_, "test",
        "Find the smallest board on which a C, C++, Java or Python solution, or any program, fails",
        "test my.cpp", test);
    add_source(app);
    add_other_subjects(app);
    add_seed(app);
    add_time(app, "--time", options_.time,
             "How long to search (default: 15s; 40s for Java and Python)");
    add_time(app, "--minimize-time", options_.minimize_time,
             "How long to minimize each finding (default: six times --time, at least 10s)");
    app->add_flag("--keep-going", options_.keep_going,
                  "Go on after a finding, and report each distinct fault once");
    app->add_option("--input", options_.input, "Run only the cases of this file")
        ->type_name("FILE");
    app->add_flag("--fix", options_.fix,
                  "After a finding, look for a small edit that repairs the source, and write it as "
                  "fix.patch");
    add_time(app, "--fix-time", options_.fix_time, "How long to look for it (default: 60s)");
    app->get_option("--fix-time")->needs("--fix");
    add_jobs(app);
    add_results(app);

    app = add(&app_, "crosscheck",
              "Compare the two engines on generated boards, or on those of the files",
              "crosscheck --seed 1 --boards 100000", crosscheck);
    app->add_option("FILE", options_.paths, "Board files to check whole. " + source_help);
    add_seed(app);
    add_time(app, "--time", options_.time,
             "Stop after this time (default: 3s; for your own code, as for test)");
    add_number(app, "--boards", options_.boards, "COUNT", "Stop after this many boards", 1,
               INT64_MAX)
        ->excludes("--time");
    add_recipe(app, {1, max_board_size});
    add_jobs(app);
    add_stand_in(app);
    add_results(app);

    app =
        add(&app_, "sweep", "Compare the two engines on every board of a size with up to K pieces",
            "sweep --size 5 --pieces 3", sweep);
    add_number(app, "--size", options_.size, "N", "The size of the boards", 1, max_board_size)
        ->required();
    add_number(app, "--pieces", options_.pieces, "K",
               "The most pieces on a board; a wormhole pair is two", 0, INT32_MAX)
        ->required();
    add_source(app);
    add_jobs(app);
    add_stand_in(app);
    add_results(app);

    app = add(&app_, "minimize",
              "Shrink a failing input to the smallest that fails the same way, and write a report",
              "minimize big.txt my.cpp", minimize);
    app->add_option("FILE", options_.path, "The failing cases")->required();
    add_source(app);
    add_time(app, "--time", options_.minimize_time,
             "Write the best so far after this time (default: 60s)");
    add_stand_in(app);
    add_baseline(app, "To compare its costs with");
    add_results(app);

    app = add(&app_, "recheck", "Run findings again, and say of each whether it is open or fixed",
              "recheck findings my.cpp", recheck);
    app->add_option("PATH", options_.paths,
                    "Findings, folders of them, campaigns or board files; then a solution's "
                    "source, or -- COMMAND...")
        ->required();
    add_stand_in(app);
    add_baseline(app, "To compare its costs with");
    add_json(app);
    add_junit(app);
  }

  void add_board_tools() {
    CLI::App* app = add(&app_, "show", "Draw a board with its best game, or with a chosen one",
                        "show input.txt --case 2 --svg board.svg", show);
    app->add_option("FILE", options_.path, "A board file")->required();
    add_number(app, "--case", options_.case_number, "K", "Which case, from 1 (default: the first)",
               1, INT32_MAX);
    app->add_option("--start", options_.start,
                    "Which game, such as 0,2,down; from 0 (default: the best)")
        ->type_name("ROW,COL,HEADING");
    app->add_option("--svg", options_.svg, "Also write the picture as SVG")->type_name("FILE");
    app->add_flag("--ascii", options_.ascii, "Draw with ASCII characters only");
    add_json(app);

    app = add(&app_, "solve",
              "Answer the cases of a file, or of standard input, in the judge's format",
              "solve input.txt", solve);
    app->add_option("FILE", options_.input, "A board file (default: standard input)");
    app->add_option("--engine", options_.engine, "Which engine answers (default: table)")
        ->check(CLI::IsMember({"table", "reference"}));
    add_jobs(app);

    app = add(&app_, "gen", "Write judge-legal input that is built to expose faults",
              "gen --seed 1 --count 2000 --size 5..10 > input.txt", gen);
    add_seed(app);
    add_number(app, "--count", options_.count, "C", "How many cases (default: 50)", 1, INT32_MAX);
    add_recipe(app, {});
    app->add_flag("--list", options_.list, "List the families instead");

    app = add(&app_, "faults",
              "List the catalogue of planted faults, or score the searches against it",
              "faults --score", faults);
    app->add_flag("--score", options_.score, "Measure how many boards it takes to detect each");
    add_number(app, "--seeds", options_.seeds, "COUNT",
               "Over how many seeds to score (default: 20)", 1, 10'000);
    add_number(app, "--seed", options_.seed, "S", "The first of those seeds (default: 1)", 0,
               INT64_MAX);
    add_jobs(app);
    add_json(app);

    app = add(&app_, "keep", "Add findings, or board files, to a folder of regression boards",
              "keep findings/wrong-answer-1a2b3c4d --name wormhole-at-wall", keep);
    app->add_option("FINDING", options_.paths, "Findings' folders, or board files")->required();
    app->add_option("--name", options_.name,
                    "What to call it there (default: the finding's own name)")
        ->type_name("NAME");
    app->add_option("--into", options_.into,
                    "The folder of regression boards (default: corpus/regressions)")
        ->type_name("DIR");

    app = add(&app_, "suite", "Rebuild the 50 cases that expose every catalogued fault",
              "suite corpus/suite", suite);
    app->add_option("DIR", options_.path, "Where to write them")->required();
  }

  void add_campaigns() {
    CLI::App* fuzz = app_.add_subcommand("fuzz", "Run and inspect long fuzz campaigns")
                         ->require_subcommand(0, 1);
    const auto add_with_folder = [&](const char* name, const char* summary, const char* example,
                                     const Action& action) {
      CLI::App* app = add(fuzz, name, summary, example, action);
      app->add_option("DIR", options_.path, "The campaign's folder")->required();
      add_json(app);
      return app;
    };
    CLI::App* app = add_with_folder(
        "run", "Start the campaign in a folder, or resume it with the subject that it has",
        "fuzz run campaign --time 8h", fuzz_run);
    add_time(app, "--time", options_.time, "How long to fuzz (default: until interrupted)");
    add_time(app, "--until-quiet", options_.until_quiet,
             "End early once no shard has had a new feature or finding for this long");
    add_jobs(app);
    add_seed(app);
    app->add_option("--shard", options_.shard,
                    "Be one of N runs that share the folder; count from 0 or from 1")
        ->type_name("I/N");
    add_other_subjects(app);
    add_baseline(app, "Fail only where this one is right, or much cheaper");
    app->add_option("SEED", options_.paths,
                    "Board files or findings to add to the corpus. " + source_help);
    app->add_flag("--stop-on-finding", options_.stop_on_finding,
                  "End as soon as a finding is open");
    add_junit(app);

    add_with_folder("status", "Show a campaign's counters and findings, during or after a run",
                    "fuzz status campaign", fuzz_status);
    add_with_folder("merge", "Add the inputs, findings and counters of other campaigns to one",
                    "fuzz merge campaign laptop-campaign server-campaign", fuzz_merge)
        ->add_option("FROM", options_.paths, "The other campaigns")
        ->required();
    add_with_folder("report",
                    "Write DIR/report.html: the verdict, the findings, and what was tested",
                    "fuzz report campaign", fuzz_report);
    add_with_folder("coverage",
                    "Show which lines and branches of its subject a campaign's corpus covers",
                    "fuzz coverage campaign", fuzz_coverage);
    fuzz->footer("Example:\n  pincheck fuzz run campaign --time 8h");
  }

  void add_source(CLI::App* app) {
    app->add_option("SOURCE", options_.source,
                    "A solution's source; or end with -- COMMAND... for any program");
  }
  void add_seed(CLI::App* app) {
    add_number(app, "--seed", options_.seed, "S",
               "Gives the same boards again (default: a random one, which is printed)", 0,
               UINT64_MAX);
  }
  void add_jobs(CLI::App* app) {
    add_number(app, "--jobs", options_.jobs, "J",
               "How many cores to use (default: all; one for a command)", 1, 1024);
  }
  void add_json(CLI::App* app) {
    app->add_flag("--json", options_.json, "Print the result as JSON");
  }
  void add_other_subjects(CLI::App* app) {
    app->add_option("--fault", options_.fault, "Put a catalogued fault in the table engine's place")
        ->type_name("NAME");
    app->add_option("--target", options_.target,
                    "Run your own engine: a program made by pincheck_add_engine")
        ->type_name("FILE");
  }
  void add_baseline(CLI::App* app, const std::string& help) {
    app->add_option(
           "--baseline", options_.baseline,
           help + ": your engine's build folder at an earlier commit (default: PINCHECK_BASELINE)")
        ->type_name("DIR");
    app->add_option("--max-slowdown", options_.max_slowdown,
                    "How many times the baseline's work or memory a board may take, or \"any\" "
                    "(default: PINCHECK_MAX_SLOWDOWN, or 3)")
        ->type_name("FACTOR");
  }
  void add_junit(CLI::App* app) {
    junit_options_.push_back(
        app->add_option("--junit", options_.junit, "Also write the result as JUnit XML")
            ->type_name("FILE"));
  }

  void add_stand_in(CLI::App* app) {
    add_other_subjects(app);
    app->add_flag("--maximum-only", options_.maximum_only,
                  "Compare only each board's answer, not every start");
  }

  void add_recipe(CLI::App* app, SizeRange allowed) {
    app->add_option_function<std::string>(
           "--size",
           [=, this](const std::string& text) { options_.sizes = parse_sizes(text, allowed); },
           "The size of the boards")
        ->type_name("N|A..B");
    app->add_option_function<std::string>(
           "--family", [this](const std::string& name) { options_.family = &family_named(name); },
           "One family of boards instead of the mix; `gen --list` names them")
        ->type_name("NAME");
  }

  void add_results(CLI::App* app) {
    app->add_option("--out", options_.out, "Where findings go (default: findings)")
        ->type_name("DIR");
    add_json(app);
    add_junit(app);
  }

  const std::string source_help =
      "A solution's source among them is the subject; or end with -- COMMAND... for any program";

  CLI::App app_{"Property tests and fuzzing for the pinball game of SW Expert Academy 5650",
                "pincheck"};
  Options options_;
  Action chosen_;
  std::vector<const CLI::Option*> junit_options_;
};

}  // namespace

ExitCode run_command_line(const Words& words) { return CommandLine().run(words); }

}  // namespace pincheck::cli

// The only file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <deque>

#include "harness/cli/command.hpp"
#include "harness/cli/console.hpp"
#include "harness/report/report.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

class Parser {
 public:
  explicit Parser(std::span<const CommandSpec> commands) {
    app_.set_version_flag("--version", "pincheck " + std::string(version()));
    app_.footer(
        "Example:\n  pincheck test my.cpp\n\nExit codes: 0 nothing failed, 1 the subject failed, 2 "
        "bad usage or input,\n"
        "3 pincheck or the machine failed, 130 interrupted.");
    app_.require_subcommand(0, 1);
    for (const CommandSpec& spec : commands) declare(spec);
  }

  // Null if the words only asked for help, which has then been printed.
  const CommandSpec* parse(Words words, Arguments& arguments) {
    std::ranges::reverse(words);
    try {
      app_.parse(words);
    } catch (const CLI::CallForVersion& version) {
      print(std::string(version.what()) + '\n');
      return nullptr;
    } catch (const CLI::CallForHelp&) {
      print(help());
      return nullptr;
    } catch (const CLI::ParseError& error) {
      throw UsageError(std::string(error.what()) + "; see --help");
    }
    const Declared* chosen = find_chosen();
    if (chosen == nullptr) throw UsageError("a command is needed", help());
    arguments.operands = chosen->operands;
    for (const Option& option : chosen->spec->options) {
      const CLI::results_t& given = chosen->app->get_option(std::string(option.name))->results();
      if (!given.empty()) arguments.values[option.name] = given.back();
    }
    return chosen->spec;
  }

 private:
  struct Declared {
    const CommandSpec* spec;
    CLI::App* app;
    Words operands;
  };

  void declare(const CommandSpec& spec) {
    constexpr std::string_view group = "fuzz ";
    const bool is_grouped = spec.name.starts_with(group);
    if (is_grouped && fuzz_ == nullptr) {
      fuzz_ = app_.add_subcommand("fuzz", "Run and inspect long fuzz campaigns")
                  ->require_subcommand(0, 1);
      fuzz_->footer("Example:\n  pincheck fuzz run campaign --time 8h");
    }
    CLI::App* app =
        (is_grouped ? fuzz_ : &app_)
            ->add_subcommand(std::string(spec.name.substr(is_grouped ? group.size() : 0)),
                             std::string(spec.summary));
    Declared& declared = declared_.emplace_back(Declared{&spec, app});
    app->footer("Example:\n  pincheck " + std::string(spec.example));
    app->add_option("operands", declared.operands)->group("");
    for (const Option& option : spec.options) {
      const std::string name(option.name);
      const std::string help(option.help);
      option.value.empty()
          ? app->add_flag(name, help)
          : app->add_option(name)->description(help)->type_name(std::string(option.value));
    }
  }

  const Declared* find_chosen() const {
    const auto chosen = std::ranges::find_if(
        declared_, [](const Declared& declared) { return declared.app->parsed(); });
    return chosen == declared_.end() ? nullptr : &*chosen;
  }

  // CLI11's help, with our usage line in place of one that knows nothing of the operands.
  std::string help() const {
    std::string text = app_.help();
    const std::size_t usage = text.find("Usage: ");
    if (const Declared* chosen = find_chosen())
      text.replace(usage, text.find('\n', usage) - usage, "Usage: " + usage_of(*chosen->spec));
    return text;
  }

  CLI::App app_{"Property tests and fuzzing for the pinball game of SW Expert Academy 5650",
                "pincheck"};
  CLI::App* fuzz_ = nullptr;
  // CLI11 holds references into these.
  std::deque<Declared> declared_;
};

void check_operands(const CommandSpec& spec, const Arguments& arguments) {
  const auto is_required = [](std::string_view operand) { return !operand.starts_with('['); };
  const bool takes_any_number = !spec.operands.empty() && contains(spec.operands.back(), "...");
  const std::size_t count = arguments.operands.size();
  const std::string usage = "; usage: " + usage_of(spec);
  if (count < std::ranges::count_if(spec.operands, is_required))
    throw UsageError(std::string(spec.operands[count]) + " is missing" + usage);
  if (count > spec.operands.size() && !takes_any_number) {
    throw UsageError("\"" + arguments.operands[spec.operands.size()] + "\" is one word too many" +
                     usage);
  }
}

}  // namespace

ExitCode dispatch(std::span<const CommandSpec> commands, const Words& words) {
  Arguments arguments{.program = contains(words[0], "/")
                                     ? fs::absolute(words[0]).lexically_normal().string()
                                     : words[0]};
  const auto dashes = std::ranges::find(words, "--");
  const CommandSpec* spec = Parser(commands).parse({words.begin() + 1, dashes}, arguments);
  if (spec == nullptr) return ExitCode::ok;
  if (dashes != words.end() && spec->takes_command) {
    arguments.command = Words(dashes + 1, words.end());
  } else if (dashes != words.end()) {
    arguments.operands.insert(arguments.operands.end(), dashes + 1, words.end());
  }
  check_operands(*spec, arguments);
  return spec->run(arguments);
}

}  // namespace pincheck

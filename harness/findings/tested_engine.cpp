#include "harness/findings/tested_engine.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "harness/findings/report/replay.hpp"
#include "support/errors.hpp"
#include "support/git.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr std::string_view any_slowdown = "any";

// No engine gets that much slower without being taken for a hang.
constexpr double highest_factor = 1e6;

std::optional<std::string> or_variable(const std::optional<std::string>& given, const char* name) {
  const char* value = std::getenv(name);
  return given || value == nullptr ? given : value;
}

std::optional<double> parse_slowdown(const std::string& text) {
  if (text == any_slowdown) return std::nullopt;
  char* end = nullptr;
  const double factor = std::strtod(text.c_str(), &end);
  if (*end == '\0' && factor >= 1 && factor <= highest_factor) return factor;
  throw UsageError(fmt::format(
      "--max-slowdown and PINCHECK_MAX_SLOWDOWN take a number from 1 up, or \"{}\", not \"{}\"",
      any_slowdown, text));
}

fs::path same_program_in(const fs::path& folder, const fs::path& program) {
  if (!fs::is_directory(folder)) throw std::runtime_error("there is no such folder");
  Words found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().filename() == program.filename() && entry.is_regular_file())
      found.push_back(entry.path());
  }
  const std::string name = program.filename();
  if (found.empty()) throw std::runtime_error("it holds no " + name + "; build it there");
  if (found.size() > 1)
    throw std::runtime_error("it holds several of " + name + "; name the folder of one");
  // It would excuse every failure.
  if (fs::equivalent(found[0], program))
    throw std::runtime_error("its " + name + " is the very program that is tested");
  return found[0];
}

EngineBuilds builds_of_the_baseline(const fs::path& folder, const fs::path& program,
                                    const EngineBuilds& now, const std::string& property) {
  EngineBuilds before = builds_of(same_program_in(folder, program), property);
  if (now.built_in.empty() || before.built_in.empty())
    throw std::runtime_error("both it and the engine must be built with this release of pincheck");
  if (!now.answers_only.contains(Build::observed))
    throw std::runtime_error("the engine was built for another fuzzer, without its plain builds");
  // It would have the new code, and excuse each of its faults.
  if (before.built_in == now.built_in && !before.own_libraries.empty()) {
    throw std::runtime_error("it is a copy, and still loads " + before.own_libraries[0].string() +
                             "; build it in a folder of its own");
  }
  for (const auto& [build, file] : now.programs) {
    if (shows_answers(build) && before.subject->build(build) == nullptr)
      throw std::runtime_error("it lacks the build " + file.filename().string());
  }
  return before;
}

CostedBuilds costed_builds_of(const EngineBuilds& engine) {
  return {engine.answers_only.at(Build::observed), engine.answers_only.at(Build::optimized)};
}

}  // namespace

std::string Baseline::max_slowdown_in_words() const {
  return max_slowdown ? fmt::format("{}", *max_slowdown) : std::string(any_slowdown);
}

std::optional<Baseline> choose_baseline(std::optional<std::string> folder,
                                        std::optional<std::string> max_slowdown) {
  folder = or_variable(folder, "PINCHECK_BASELINE");
  max_slowdown = or_variable(max_slowdown, "PINCHECK_MAX_SLOWDOWN");
  const std::optional<double> factor =
      max_slowdown ? parse_slowdown(*max_slowdown) : default_max_slowdown;
  if (!folder) return std::nullopt;
  if (folder->empty()) throw UsageError("the baseline has an empty name; name its build folder");
  return Baseline{fs::absolute(*folder).lexically_normal(), factor};
}

TestedEngine tested_engine(const std::string& pincheck, const fs::path& program,
                           const std::optional<Baseline>& baseline,
                           std::shared_ptr<OldFailures> old, const std::string& property,
                           const fs::path& copy) {
  TestedEngine engine{builds_of(copy.empty() ? program : copy, property)};
  engine.subject = engine.builds.subject;
  engine.origin = origin_of(pincheck, {"--target", program}, engine.builds.toolchains);
  engine.origin.own_files = engine.builds.own_files;
  engine.origin.entry = engine.builds.entry;
  engine.origin.commit = commit_of(engine.builds.entry.file, true);
  if (const Words& names = engine.builds.functions; !names.empty()) {
    engine.origin.answer_function = names.front();
    if (names.size() > 1) engine.origin.game_function = names.back();
  }
  if (!baseline) return engine;

  engine.old = old ? std::move(old) : std::make_shared<OldFailures>();
  engine.baseline = baseline;
  const double factor = baseline->max_slowdown.value_or(highest_factor);
  engine.origin.baseline_words = {"--baseline", baseline->folder, "--max-slowdown",
                                  baseline->max_slowdown_in_words()};
  try {
    const EngineBuilds before =
        builds_of_the_baseline(baseline->folder, program, engine.builds, property);
    const auto excusing = without_old_faults(engine.builds.subject, before.subject, engine.old);
    const auto costs =
        comparing_costs(costed_builds_of(engine.builds), costed_builds_of(before), factor);
    excusing->add(Build::compared, costs);
    engine.builds.subject->add(Build::compared, costs);
    engine.subject = excusing;
  } catch (const std::runtime_error& error) {
    throw UsageError(
        fmt::format("the baseline {} cannot be used: {}", baseline->folder.string(), error.what()));
  }
  return engine;
}

}  // namespace pincheck

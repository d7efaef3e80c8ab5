#include "harness/subjects/process/engine_builds.hpp"

#include "harness/subjects/process/serve.hpp"
#include "support/text.hpp"
#include "support/tokens.hpp"

namespace pincheck {
namespace {

class Description {
 public:
  Description(const fs::path& program, const fs::path& scratch) {
    // A target that does not know the flag would begin to fuzz.
    const Exit exit = run_process({.words = {program, std::string(describe_flag), "-runs=0"},
                                   .environment = sanitizer_environment(),
                                   .folder = scratch,
                                   .time_limit = Seconds{60}});
    if (!exit.succeeded()) {
      throw std::runtime_error(program.string() + " cannot start: it " + describe(exit) + '\n' +
                               first_lines(exit.errors, 12));
    }
    const std::string text = read_if_present(scratch / description_file).value_or("sanitized");
    for (const std::string_view line : lines_of(text))
      values_[std::string(before(line, " "))].emplace_back(after(line, " "));
  }

  Words all(const std::string& key) const { return has(key) ? values_.at(key) : Words{}; }
  std::string first(const std::string& key) const { return has(key) ? values_.at(key)[0] : ""; }
  bool has(const std::string& key) const { return values_.contains(key); }

 private:
  std::map<std::string, Words> values_;
};

OwnFiles own_files_in(const Description& description) {
  OwnFiles own;
  for (const std::string& folder : description.all("folder")) own.folders.emplace_back(folder);
  for (const std::string& source : description.all("source")) {
    own.sources.push_back(fs::path(description.first("folder")) / source);
    own.folders.push_back(own.sources.back().parent_path());
  }
  return own;
}

std::set<int> literals_in(const OwnFiles& own) {
  std::set<int> literals;
  for (const fs::path& source : own.sources) {
    if (access(source.c_str(), R_OK) == 0)
      literals.merge(literals_of(tokens_of(read_file(source))));
  }
  return literals;
}

// A build that is gone must spoil a pass, but not the findings of the others.
Builds::Getter missing(const fs::path& file) {
  return [file]() -> Subject* {
    throw std::runtime_error("its build " + file.string() + " is not there");
  };
}

}  // namespace

EngineBuilds builds_of(const fs::path& program) {
  const auto scratch = std::make_shared<ScratchFolder>();
  const Description description(program, scratch->path());
  EngineBuilds engine{.own_files = own_files_in(description)};
  engine.literals = literals_in(engine.own_files);
  const Traits traits{.name = program.filename(),
                      .domain = linked_engine_domain,
                      .is_process = true,
                      .build = description.has("optimized") ? Build::optimized : Build::sanitized};

  std::shared_ptr<Builds> builds;
  for (const Build build :
       {Build::optimized, Build::sanitized, Build::unoptimized, Build::observed}) {
    const std::string name(build_names[static_cast<int>(build)]);
    if (!description.has(name)) continue;
    const fs::path file = description.first(name).empty()
                              ? program
                              : fs::path(description.first("home")) / description.first(name);
    const Words words{file, std::string(solve_flag)};
    Launcher launcher = build == Build::sanitized  ? sanitized_launcher(words, Leaks::fatal)
                        : build == Build::observed ? roomy_launcher(words)
                                                   : plain_launcher(words);
    launcher.own_files = engine.own_files;
    launcher.observation_file = scratch->path() / "observation";
    // The launcher is what needs the folder, and so what holds on to it.
    launcher.command = [scratch, command = launcher.command](std::size_t stack) {
      return command(stack);
    };
    const auto subject = std::make_shared<Program>(
        traits, launcher, build == Build::observed ? std::optional(observed_costs) : std::nullopt);
    const Build role = builds ? build : Build::optimized;
    if (!builds) {
      builds = std::make_shared<Builds>(subject);
    } else {
      find_program(file) ? builds->add(build, subject) : builds->add(build, missing(file));
    }
    engine.programs[role] = file;
    if (description.has("compiler")) {
      engine.toolchains[role] = {"C++", description.first("compiler"),
                                 description.first(name + "-flags")};
    }
  }
  engine.subject = builds;
  return engine;
}

}  // namespace pincheck

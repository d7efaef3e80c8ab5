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
    const Command command{.words = {program, std::string(describe_flag), "-runs=0"},
                          .environment = sanitizer_environment(),
                          .folder = scratch,
                          .time_limit = Seconds{60},
                          // A false start may repeat its message for ever.
                          .output_limit = 16 * megabyte};
    const Exit exit = past_false_starts([&] { return run_process(command); });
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

EngineBuilds builds_of(const fs::path& program, const std::string& property) {
  using enum Build;
  const auto scratch = std::make_shared<ScratchFolder>();
  const Description description(program, scratch->path());
  const Frame entry = frame_at(description.first("entry"));
  EngineBuilds engine{.own_files = own_files_in(description), .entry = {entry.file, entry.line}};
  engine.functions = description.all("function");
  engine.built_in = description.first("built-in");
  const OwnFiles project{.folders = {engine.built_in}};
  for (const std::string& library : description.all("library")) {
    if (project.contains(library) || engine.own_files.contains(library))
      engine.own_libraries.emplace_back(library);
  }
  engine.literals = literals_in(engine.own_files);
  const Traits traits{.name = program.filename(),
                      .domain = linked_engine_domain,
                      .is_process = true,
                      .build = description.has("optimized") ? optimized : sanitized};

  const auto subject_of = [&](Build build, const fs::path& file, const Words& flags) {
    const Words words = Words{file, std::string(solve_flag)} + flags;
    Launcher launcher = build == sanitized  ? sanitized_launcher(words, Leaks::fatal)
                        : build == observed ? roomy_launcher(words)
                                            : plain_launcher(words);
    launcher.own_files = engine.own_files;
    launcher.observation_file = scratch->path() / "observation";
    launcher.observed_program = file;
    // The launcher is what needs the folder, and so what holds on to it.
    launcher.command = [scratch, command = launcher.command](std::size_t stack) {
      return command(stack);
    };
    return std::make_shared<Program>(
        traits, launcher, build == observed ? std::optional(observed_costs) : std::nullopt);
  };
  for (const Build build : {optimized, sanitized, unoptimized, observed}) {
    const std::string name(build_names[static_cast<int>(build)]);
    if (!description.has(name)) continue;
    const bool is_itself = description.first(name).empty();
    const fs::path file =
        is_itself ? program : fs::path(description.first("home")) / description.first(name);
    const auto add = [&](Build role, const Words& flags) {
      if (!engine.subject) {
        engine.subject = std::make_shared<Builds>(subject_of(build, file, flags));
      } else if (find_program(file)) {
        engine.subject->add(role, subject_of(build, file, flags));
      } else {
        engine.subject->add(role, missing(file));
      }
      engine.programs[role] = file;
      if (description.has("compiler")) {
        engine.toolchains[role] = {"C++", description.first("compiler"),
                                   description.first(name + "-flags")};
      }
    };
    add(engine.subject ? build : optimized, {});
    // The plain builds that a fuzz target carries hold the engine alone.
    if (description.has("has-properties") && (build == sanitized || is_itself)) {
      add(build == sanitized ? sanitized_properties : properties,
          {std::string(properties_flag) + property});
    }
    if (build == optimized || build == observed)
      engine.answers_only[build] = subject_of(build, file, {std::string(answers_only_flag)});
    if (build == observed) engine.toolchains[compared] = engine.toolchains[observed];
  }
  return engine;
}

}  // namespace pincheck

#include "cli/lines.hpp"

#include <fmt/format.h>

#include "cli/installation.hpp"
#include "cli/subject.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "solutions/lines.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

constexpr Seconds time_for_a_source{30};

// The formats change with each release of LLVM, so these must match the compiler.
std::string llvm_tool(const std::string& name) {
  const std::string version = PINCHECK_LLVM_VERSION;
  for (const std::string& candidate : {fmt::format("{}-{}", name, version), name}) {
    if (find_program(candidate)) return candidate;
  }
  throw std::runtime_error(
      fmt::format("{} is not installed; on Debian it is in the package llvm-{}", name, version));
}

std::string output_of(Command command, std::string_view input = {}) {
  command.environment.emplace_back(no_symbol_server);
  std::string output;
  const Exit exit = run_process(
      command, {.input = input, .on_output = [&](std::string_view more) { output += more; }});
  if (!exit.succeeded())
    throw std::runtime_error(command.words[0] + ' ' + describe(exit) + '\n' +
                             first_lines(exit.errors, 12));
  return output;
}

// Gives the program that did it.
fs::path replay_on_our_engines(const fuzz::CampaignFolder& campaign, const Words& inputs,
                               const std::string& setting) {
  fs::path replay = helper_program("coverage-replay");
  output_of({.words = {replay}, .environment = {setting}, .folder = campaign.root()},
            joined(inputs, "\n"));
  return replay;
}

// LCOV's form has "SF:FILE", then "DA:LINE,COUNT" for each line of code, and then an end.
LineCoverage read_lcov(std::string_view report, const fs::path& sources) {
  LineCoverage coverage;
  fs::path file;
  std::map<int, bool> was_run;
  for (const std::string_view line : lines_of(report)) {
    if (line.starts_with("SF:")) file = after(line, ":");
    if (line.starts_with("DA:"))
      was_run[std::stoi(std::string(after(line, ":")))] = !line.ends_with(",0");
    if (line != "end_of_record") continue;
    coverage.files.emplace_back(short_name_of(file), read_if_present(sources / file).value_or(""),
                                std::exchange(was_run, {}));
  }
  return coverage;
}

CountedLines lines_of_an_engine(const fuzz::CampaignFolder& campaign, const NamedSubject& subject,
                                const std::vector<fs::path>& corpus,
                                const std::optional<fs::path>& pages) {
  const ScratchFolder scratch;
  const std::string counts = scratch.path() / "counts.profdata";
  // With %m, each process adds its counts to one file.
  const std::string setting = "LLVM_PROFILE_FILE=" + (scratch.path() / "raw/%m.profraw").string();
  Words inputs;
  for (const fs::path& input : corpus) inputs.push_back(input.lexically_relative(campaign.root()));
  const fs::path replay =
      subject.target.empty() ? replay_on_our_engines(campaign, inputs, setting) : subject.target;
  Words notes;
  if (!subject.target.empty()) {
    replay_inputs(campaign, targets_of(subject)[0], inputs, setting,
                  [&](const std::string& note) { notes.push_back(note); });
  }
  const std::vector<fs::path> raw = files_in(scratch.path() / "raw");
  if (raw.empty()) {
    throw std::runtime_error(replay.string() +
                             " counted no lines: it finishes no input, or was built with an "
                             "earlier pincheck");
  }
  output_of({.words = Words{llvm_tool("llvm-profdata"), "merge", "-sparse", "-o", counts} +
                      Words(raw.begin(), raw.end())});

  const auto llvm_cov = [&](Words words) {
    words.insert(words.begin(), llvm_tool("llvm-cov"));
    words.insert(words.end(),
                 {replay, "-instr-profile=" + counts,
                  subject.target.empty() ? "-ignore-filename-regex=(^|/)(board|sentences)/[^/]*$"
                                         : "-ignore-filename-regex=/pincheck/pincheck\\.hpp$"});
    return output_of({.words = words, .folder = data_path("source")});
  };
  if (pages) {
    llvm_cov({"show", "-format=html", "-show-branches=count", "-show-instantiations=false",
              "-output-dir=" + pages->string()});
  }
  CountedLines lines{read_lcov(llvm_cov({"export", "-format=lcov"}), data_path("source")),
                     Json::parse(llvm_cov({"export", "-summary-only"})).at("data").at(0)};
  lines.coverage.notes = std::move(notes);
  return lines;
}

CountedLines lines_of_a_source(const NamedSubject& subject, const std::vector<fs::path>& corpus) {
  Input boards;
  for (const fs::path& file : corpus) {
    if (const std::optional<std::string> bytes = read_if_present(file))
      boards.push_back(fuzz::cases_to_run(*bytes, true).back());
  }
  return {lines_run_by(Solution(subject.source, data_path("runtime")), std::move(boards),
                       time_for_a_source)};
}

}  // namespace

CountedLines count_lines(const fuzz::CampaignFolder& campaign,
                         const std::optional<fs::path>& pages) {
  const NamedSubject subject = recorded_subject(campaign).value_or(NamedSubject{});
  if (subject.command)
    throw UsageError("pincheck cannot see into a command; fuzz its source for that");
  std::vector<fs::path> corpus = all_inputs(campaign, name_of(fuzz::TargetKind::differential));
  std::ranges::copy(all_inputs(campaign, fuzz::extremes_corpus), std::back_inserter(corpus));
  return subject.is_solution() ? lines_of_a_source(subject, corpus)
                               : lines_of_an_engine(campaign, subject, corpus, pages);
}

}  // namespace pincheck::cli

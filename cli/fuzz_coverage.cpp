#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/installation.hpp"
#include "cli/linked_subject.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/coverage_plot.hpp"
#include "fuzz/campaign/status.hpp"
#include "harness/findings/report/json.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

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

// Replays the corpus, writes llvm-cov's pages, and gives its summary.
Json measure(const fuzz::CampaignFolder& campaign, const fuzz::CampaignSubject& subject) {
  const ScratchFolder scratch;
  const std::string counts = scratch.path() / "counts.profdata";
  // With %m, each process adds its counts to one file.
  const std::string setting = "LLVM_PROFILE_FILE=" + (scratch.path() / "raw/%m.profraw").string();
  Words inputs;
  for (const fs::path& input : all_inputs(campaign, fuzz::TargetKind::differential))
    inputs.push_back(input.lexically_relative(campaign.root()));
  const fs::path replay =
      subject.target.empty() ? replay_on_our_engines(campaign, inputs, setting) : subject.target;
  if (!subject.target.empty())
    replay_inputs(campaign, targets_of(subject)[0], inputs, setting, warn);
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
  llvm_cov({"show", "-format=html", "-show-branches=count", "-show-instantiations=false",
            "-output-dir=" + campaign.coverage().string()});
  return Json::parse(llvm_cov({"export", "-summary-only"})).at("data").at(0);
}

Json counts_of(const std::string& name, const Json& summary) {
  Json json{{"name", name}};
  for (const char* kind : {"lines", "branches"}) {
    json[kind] = {{"covered", summary.at(kind).at("covered")},
                  {"total", summary.at(kind).at("count")}};
  }
  return json;
}

std::string line_of(const Json& counts) {
  const auto share = [&](const char* kind) {
    return fmt::format("{}/{}", counts[kind]["covered"].get<int>(),
                       counts[kind]["total"].get<int>());
  };
  return fmt::format("{:<28}{:>10}{:>10}\n", printable(counts["name"].get<std::string>()),
                     share("lines"), share("branches"));
}

}  // namespace

ExitCode fuzz_coverage(const Options& options) {
  const auto campaign = fuzz::CampaignFolder::open(options.path);
  const Guardian guardian;
  // The pages of an earlier subject would stay among the new ones.
  fs::remove_all(campaign.coverage() / "coverage");
  const Json measured =
      measure(campaign, recorded_subject(campaign).value_or(fuzz::CampaignSubject{}));
  const fs::path pages = campaign.coverage() / "index.html";
  const fs::path plot = campaign.coverage() / "over-time.svg";
  write_file(plot, plot_coverage(read_ledgers(campaign, warn)));

  Json files = Json::array();
  std::string table = fmt::format("{:<28}{:>10}{:>10}\n", "covered", "lines", "branches");
  for (const Json& file : measured.at("files")) {
    const fs::path name = file.at("filename").get<std::string>();
    files.push_back(counts_of(name.parent_path().filename() / name.filename(), file.at("summary")));
    table += line_of(files.back());
  }
  const Json total = counts_of("total", measured.at("totals"));
  print(options.json
            ? to_text(Json{{"format", fuzz::campaign_format},
                           {"total", total},
                           {"files", files},
                           {"html", pages.string()},
                           {"plot", plot.string()}})
            : fmt::format("{}{}\nLine by line: {}\nOver time:    {}\n", table, line_of(total),
                          printable(pages.string()), printable(plot.string())));
  return ExitCode::ok;
}

}  // namespace pincheck::cli

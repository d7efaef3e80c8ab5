#include "cli/solution.hpp"

#include <fmt/format.h>

#include "cli/installation.hpp"
#include "explain/explain.hpp"
#include "harness/findings/report/replay.hpp"
#include "solutions/tester.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

// Files that the command names are given their full paths, so that it runs from any folder.
Words words_naming_the_solution(const Options& options) {
  if (options.source) return {fs::absolute(*options.source).lexically_normal()};
  Words words{"--"};
  for (const std::string& word : *options.command) {
    std::error_code no_path;
    const bool is_file =
        fs::is_regular_file(word, no_path) && (contains(word, "/") || words.size() > 1);
    words.push_back(is_file ? fs::absolute(word).lexically_normal().string() : word);
  }
  return words;
}

}  // namespace

std::unique_ptr<Solution> build_solution(const Options& options) {
  if (options.source && options.command)
    throw UsageError("give a SOURCE or a command after --, not both");
  if (options.source) return std::make_unique<Solution>(*options.source, data_path("runtime"));
  return options.command ? std::make_unique<Solution>(*options.command) : nullptr;
}

Origin origin_of(const Solution& solution, const Options& options) {
  Origin origin = pincheck::origin_of(options.program, words_naming_the_solution(options),
                                      solution.built().toolchains);
  if (options.source) {
    origin.entry.file = origin.words.front();
    origin.own_files.sources = {origin.entry.file};
  }
  return origin;
}

void warn_if_only_the_text_fails(Subject& subject, const GivenFile& given,
                                 const Deadline& deadline) {
  if (!subject.traits().reads_files() || !is_judge_legal(given.cases) ||
      given.text == to_text(given.cases, given.layout()))
    return;
  if (const std::optional<Failure> failure =
          failure_on_text(subject, given.cases, given.text, deadline)) {
    warn(fmt::format(
        "{} is right on these boards as the judge writes them, but fails on the file as it is "
        "saved ({}). The judge's files have no blank lines, comments or other separators.",
        subject.traits().name,
        failure->detail.empty() ? "a wrong answer" : "it " + failure->detail.english()));
  }
}

decltype(Budget::on_finding) explainer_of(const Solution& solution) {
  return [&solution](Finding& finding, Subject& builds, const Deadline& deadline) {
    solution.locate(finding, deadline);
    explain(finding, builds, deadline);
  };
}

Conclusion conclusion_on_solution(Solution& solution, SearchResult result, const Options& options) {
  for (Finding& finding : result.findings) {
    std::ranges::move(solution.remarks(finding.failure.kind != FailureKind::output_format),
                      std::back_inserter(finding.remarks));
  }
  return {solution.subject().traits().name, std::move(result), origin_of(solution, options)};
}

}  // namespace pincheck::cli

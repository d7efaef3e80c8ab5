#include "properties/test_program.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "harness/findings/recheck.hpp"
#include "harness/report/finding_folder.hpp"
#include "harness/search/search.hpp"
#include "properties/setup.hpp"
#include "support/errors.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr const char* findings_folder = "findings";

std::uint64_t variable(const char* name, std::uint64_t low, std::uint64_t high) {
  const char* value = std::getenv(name);
  return value != nullptr ? parse_number(value, name, low, high) : 1;
}

// The finding's own line, if that is in the test's file.
int line_of(const Finding& finding, const testing::TestInfo& test) {
  const std::string file = fs::path(test.file()).filename().string() + ':';
  const std::string& site = finding.failure.site;
  return site.starts_with(file) ? std::atoi(&site[file.size()]) : test.line();
}

// Turns the counterexample of a failed property into a finding.
class Investigator : public testing::EmptyTestEventListener {
 public:
  Investigator(OriginOf origin_of_build, std::uint64_t seed, std::string settings)
      : origin(std::move(origin_of_build)), seed_(seed), settings_(std::move(settings)) {}

  void OnTestStart(const testing::TestInfo&) override {
    last_drawn.clear();
    result.reset();
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    if (!result && (!test.result()->Failed() || last_drawn.empty())) return;
    if (!result) result = search_given(last_drawn);
    const std::string rerun = fmt::format(
        "Rerun:   {} {}", settings_,
        shell_command(Words{this_program(), fmt::format("--gtest_filter={}.{}",
                                                        test.test_suite_name(), test.name())}));
    if (result->findings.empty() && result->no_verdict) {
      ++undecided_tests;
      ADD_FAILURE_AT(test.file(), test.line())
          << "No verdict: " << printable(setup().subject->traits().name + ' ' + *result->no_verdict)
          << ".\n"
          << rerun;
    }
    for (Finding& finding : result->findings) {
      finding.origin = origin(finding.build);
      finding.seed = seed_;
      join_earlier_finding(finding, *setup().subject, findings_folder);
      ADD_FAILURE_AT(test.file(), line_of(finding, test)) << saved(finding) << rerun;
    }
  }

  static SearchResult search_given(const Input& cases) {
    std::vector<Source> sources;
    for (const Build build : setup().builds) {
      sources.push_back(just("a property", cases, {.checks_laws = true, .tallies_reach = true}));
      sources.back().build = build;
    }
    return search(sources, *setup().subject, {});
  }

  OriginOf origin;
  Input last_drawn;
  // Of the first input that did not pass, if the property has searched it already.
  std::optional<SearchResult> result;
  int undecided_tests = 0;

 private:
  static std::string saved(const Finding& finding) try {
    return announce(finding, fs::absolute(save_finding(finding, findings_folder)), {});
  } catch (const std::system_error& error) {
    return summarize(finding, {}) + printable(error.what()) + '\n';
  }

  std::uint64_t seed_;
  std::string settings_;
};

Investigator* investigator = nullptr;

}  // namespace

bool is_right_on(const Input& cases) {
  // RapidCheck runs its counterexample once more.
  if (investigator->result) return false;
  SearchResult result = Investigator::search_given(cases);
  *setup().tally += result.tally;
  if (!result.has_passed()) investigator->result = std::move(result);
  return !investigator->result;
}

void expect_right_in_every_build(const Input& cases) {
  if (investigator->result) return;
  SearchResult result = test_given_cases(*setup().subject, cases, {});
  if (!result.has_passed()) investigator->result = std::move(result);
}

void expect_earlier_findings_fixed() {
  Subject& subject = *setup().subject;
  const auto tell = [](const std::string& news) { fmt::print("{}\n", printable(news)); };
  std::vector<StoredFinding> own = findings_in(findings_folder, tell);
  std::erase_if(own,
                [&](const StoredFinding& one) { return one.subject != subject.traits().name; });
  if (own.empty()) return;
  SearchResult result = try_earlier_findings(subject, investigator->origin(Build::optimized), own,
                                             {.keeps_going = true}, tell);
  if (!result.has_passed()) investigator->result = std::move(result);
}

int run_test_program(int count, char** words, const std::function<TestProgram()>& prepare) try {
  const TestProgram program = prepare();
  const std::uint64_t seed = variable("PINCHECK_SEED", 0, UINT64_MAX);
  const std::uint64_t effort = variable("PINCHECK_EFFORT", 1, 1'000'000);
  std::string settings = fmt::format("PINCHECK_SEED={} PINCHECK_EFFORT={}", seed, effort);
  if (!program.setting.empty()) settings += ' ' + program.setting;
  std::string parameters = fmt::format("seed={} max_success={}", seed, program.tests * effort);
  if (const char* given = std::getenv("RC_PARAMS")) {
    settings += " RC_PARAMS=" + shell_command(Words{given});
    // Of two values for one key, RapidCheck takes the last.
    parameters += fmt::format(" {}", given);
  }
  setenv("RC_PARAMS", parameters.c_str(), 1);

  testing::InitGoogleTest(&count, words);
  // GoogleTest owns its listeners.
  investigator = new Investigator(program.origin, seed, settings);
  testing::UnitTest::GetInstance()->listeners().Append(investigator);
  Tally tally;
  setup().subject = program.subject.get();
  setup().tally = &tally;
  setup().seed = seed;
  setup().repeats = effort;
  setup().on_draw = [](std::span<const Board> cases) {
    investigator->last_drawn.assign(cases.begin(), cases.end());
  };
  const int status = RUN_ALL_TESTS();
  if (status == 0 && program.subject->traits().is_solution && tally.boards > 0)
    fmt::print("{}", describe(tally.reach));
  const bool is_undecided = status != 0 && testing::UnitTest::GetInstance()->failed_test_count() ==
                                               investigator->undecided_tests;
  return is_undecided ? 3 : status;
} catch (const UsageError& error) {
  fmt::print(stderr, "{}\n", printable(error.what()));
  return 2;
}

}  // namespace pincheck

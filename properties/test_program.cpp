#include "properties/test_program.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "explain/explain.hpp"
#include "harness/findings/recheck.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/findings/report/results.hpp"
#include "harness/search/sources/stages.hpp"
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

// Of two values for one key, RapidCheck takes the last.
std::uint64_t count_of_tests(const std::string& parameters) {
  constexpr std::string_view key = "max_success=";
  return std::strtoull(&parameters[parameters.rfind(key) + key.size()], nullptr, 10);
}

// GoogleTest writes its file last, so a run that dies would leave that of an earlier one.
void remove_older_report() {
  const std::string output = GTEST_FLAG_GET(output);
  if (output.empty()) return;
  const fs::path file =
      contains(output, ":") ? std::string(after(output, ":")) : "test_detail." + output;
  std::error_code absent;
  if (fs::is_regular_file(fs::symlink_status(file, absent))) fs::remove(file, absent);
}

// Turns the counterexample of a failed property into a finding, and each test into its outcome.
class Investigator : public testing::EmptyTestEventListener {
 public:
  Investigator(Origin of_the_subject, std::uint64_t seed, std::string settings)
      : origin(std::move(of_the_subject)), seed_(seed), settings_(std::move(settings)) {}

  void OnTestStart(const testing::TestInfo&) override {
    last_drawn.clear();
    result.reset();
    remarks.clear();
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    if (test.result()->Failed()) {
      outcomes.push_back({test.name(), TestCase::Outcome::failed});
      if (!result && !last_drawn.empty())
        result = test_given_cases(*setup().subject, last_drawn, {.on_finding = explain});
    }
    if (!result || result->has_passed()) return;
    const std::string rerun = fmt::format(
        "Rerun:   {} {}", settings_,
        shell_command(Words{this_program(), fmt::format("--gtest_filter={}.{}",
                                                        test.test_suite_name(), test.name())}));
    for (Finding& finding : result->findings) {
      finding.origin = origin;
      finding.seed = seed_;
      join_earlier_finding(finding, *setup().subject, findings_folder);
      ADD_FAILURE_AT(test.file(), line_of(finding, test)) << saved(finding) << rerun;
    }
    const std::vector<TestCase> tests = tests_of(setup().subject->traits().name, *result);
    for (const TestCase& other : std::span(tests).subspan(result->findings.size())) {
      const bool is_open = other.outcome == TestCase::Outcome::failed;
      ADD_FAILURE_AT(test.file(), test.line())
          << printable(is_open ? "Still open: " + other.name + ". " + other.message
                               : "No verdict: " + other.message + '.')
          << (result->has_tried_too_little ? " Raise PINCHECK_EFFORT.\n" : "\n") << rerun;
    }
    outcomes.insert(outcomes.end(), tests.begin(), tests.end());
  }

  Origin origin;
  Input last_drawn;
  // Of the running test.
  std::optional<SearchResult> result;
  Words remarks;
  // Of the tests that have not passed.
  std::vector<TestCase> outcomes;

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

// A pass says what it never reached. That is known only once every test has run.
class ReachSummary : public testing::Environment {
  void TearDown() override {
    const Tally& tally = *setup().tally;
    if (testing::UnitTest::GetInstance()->Failed() || tally.boards == 0) return;
    fmt::print("{}", describe(tally.reach));
    testing::Test::RecordProperty("covered", describe(tally.reach));
  }
};

}  // namespace

bool report(SearchResult result) {
  *setup().tally += result.tally;
  if (result.has_passed())
    std::ranges::for_each(in_english(remarks_on_skipped_boards(result.sources)), remark);
  investigator->result = std::move(result);
  return investigator->result->has_passed();
}

void remark(const std::string& sentence) {
  fmt::print("{}\n", investigator->remarks.emplace_back(printable(sentence)));
  testing::Test::RecordProperty("remarks", joined(investigator->remarks, " "));
}

void expect_earlier_findings_fixed() {
  Subject& subject = *setup().subject;
  const auto is_own = [&](const StoredFinding& one) {
    return one.subject == subject.traits().name;
  };
  report(try_earlier_findings(subject, investigator->origin, findings_folder, is_own,
                              {.keeps_going = true, .on_finding = explain}, remark));
}

int run_test_program(int count, char** words, const std::function<TestProgram()>& prepare) try {
  testing::InitGoogleTest(&count, words);
  remove_older_report();
  const TestProgram program = prepare();
  const std::uint64_t seed = variable("PINCHECK_SEED", 0, UINT64_MAX);
  const std::uint64_t times = variable("PINCHECK_EFFORT", 1, 1'000'000);
  std::string settings = fmt::format("PINCHECK_SEED={} PINCHECK_EFFORT={}", seed, times);
  if (!program.setting.empty()) settings += ' ' + program.setting;
  std::string parameters = fmt::format("seed={} max_success={}", seed, program.tests * times);
  if (const char* given = std::getenv("RC_PARAMS")) {
    settings += " RC_PARAMS=" + shell_command(Words{given});
    parameters += fmt::format(" {}", given);
  }
  setenv("RC_PARAMS", parameters.c_str(), 1);

  // GoogleTest owns its listeners and environments.
  investigator = new Investigator(program.origin, seed, settings);
  testing::UnitTest::GetInstance()->listeners().Append(investigator);
  if (program.subject->traits().domain.keeps_history)
    testing::AddGlobalTestEnvironment(new ReachSummary);
  Tally tally;
  setup().subject = program.subject.get();
  setup().tally = &tally;
  setup().tests = count_of_tests(parameters);
  // A lower count in RC_PARAMS makes for fewer steps, but never for a thinner search.
  setup().depth = std::max<double>(times, 1.0 * setup().tests / program.tests);
  setup().on_draw = [](std::span<const Board> cases) {
    investigator->last_drawn.assign(cases.begin(), cases.end());
  };
  const int status = RUN_ALL_TESTS();
  // GoogleTest can also fail outside any test.
  const std::vector<TestCase>& outcomes = investigator->outcomes;
  return outcomes.empty() ? status : static_cast<int>(exit_code_of(outcomes));
} catch (const UsageError& error) {
  fmt::print(stderr, "{}\n", printable(error.what()));
  return static_cast<int>(ExitCode::bad_usage);
} catch (const std::runtime_error& error) {
  fmt::print(stderr, "{}\n", printable_lines(error.what()));
  return static_cast<int>(ExitCode::no_verdict);
}

}  // namespace pincheck

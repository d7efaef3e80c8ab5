#include "properties/test_program.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "explain/explain.hpp"
#include "harness/findings/recheck.hpp"
#include "harness/findings/report/github.hpp"
#include "harness/findings/report/place.hpp"
#include "harness/findings/report/report.hpp"
#include "harness/search/sources/stages.hpp"
#include "properties/guarded_log.hpp"
#include "properties/setup.hpp"
#include "properties/test_findings.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

// GoogleTest has had it since 1.12.
#ifndef GTEST_FLAG_GET
#define GTEST_FLAG_GET(name) ::testing::GTEST_FLAG(name)
#endif

namespace pincheck {
namespace {

std::uint64_t variable(const char* name, std::uint64_t low, std::uint64_t high) {
  const char* value = std::getenv(name);
  return value != nullptr ? parse_number(value, name, low, high) : 1;
}

// Of two values for one key, RapidCheck takes the last.
std::uint64_t count_of_tests(const std::string& parameters) {
  constexpr std::string_view key = "max_success=";
  return std::strtoull(&parameters[parameters.rfind(key) + key.size()], nullptr, 10);
}

// The file or the folder that GoogleTest writes its report to; empty if there is none.
fs::path report_path() {
  const std::string output = GTEST_FLAG_GET(output);
  if (output.empty()) return {};
  return contains(output, ":") ? std::string(after(output, ":")) : "test_detail." + output;
}

bool is_a_plain_file(const fs::path& file) {
  std::error_code absent;
  return fs::is_regular_file(fs::symlink_status(file, absent));
}

// GoogleTest writes its file last, so a run that dies would leave that of an earlier one.
void remove_older_report() {
  std::error_code absent;
  if (is_a_plain_file(report_path())) fs::remove(report_path(), absent);
}

// GoogleTest names each file as the compiler was given it.
void make_the_report_relative_to(const fs::path& repository) {
  const fs::path path = report_path();
  if (path.empty() || repository.empty()) return;
  for (const fs::path& file : path.has_filename() ? std::vector{path} : files_in(path)) {
    const bool is_own = path.has_filename() ||
                        file.filename().native().starts_with(this_program().filename().native());
    if (is_own && is_a_plain_file(file)) write_file(file, relative_to(repository, read_file(file)));
  }
}

class TestOfAFunction : public testing::Test {
 public:
  explicit TestOfAFunction(std::function<void()> body) : body_(std::move(body)) {}

 private:
  void TestBody() override { body_(); }

  std::function<void()> body_;
};

// Some are added before any other global is made.
std::set<const testing::TestInfo*>& added_tests() {
  static std::set<const testing::TestInfo*> tests;
  return tests;
}

std::string full_name_of(const testing::TestInfo& test) {
  return fmt::format("{}.{}", test.test_suite_name(), test.name());
}

// For a test that has failed by an assertion of its own.
TestCase as_asserted(const testing::TestInfo& test) {
  TestCase failed{full_name_of(test), TestCase::Outcome::failed};
  failed.place = {test.file(), test.line()};
  for (int index = 0; index < test.result()->total_part_count(); ++index) {
    const testing::TestPartResult& part = test.result()->GetTestPartResult(index);
    if (!part.failed()) continue;
    failed.message = first_lines(part.message(), 40);
    if (part.file_name() != nullptr && part.file_name() == failed.place.file)
      failed.place.line = part.line_number();
    break;
  }
  return failed;
}

// Turns the counterexample of a failed property into a finding, and each test into its outcome.
class Investigator : public testing::EmptyTestEventListener {
 public:
  Investigator(const TestedEngine& tested, std::uint64_t seed, std::string settings)
      : engine(tested), findings(tested, seed), settings_(std::move(settings)) {}

  void OnTestStart(const testing::TestInfo& test) override {
    last_drawn.clear();
    result.reset();
    remarks.clear();
    known.clear();
    note_running_test(full_name_of(test));
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    std::vector<TestCase> tests;
    if (test.result()->Failed()) {
      tests.push_back(as_asserted(test));
      if (!result && !last_drawn.empty())
        report(test_given_cases(*engine.subject, last_drawn, findings.budget()));
      if (engine.old && !added_tests().contains(&test))
        fmt::print(
            "A baseline excuses no failure of this test. It does for a PINCHECK_PROPERTY.\n");
    }
    if (result && !result->has_passed())
      std::ranges::move(fail(test, *result), std::back_inserter(tests));
    findings.end_test();
    outcomes.insert(outcomes.end(), tests.begin(), tests.end());

    if (tests.empty() && !test.result()->Skipped()) tests.push_back({full_name_of(test)});
    tests.insert(tests.end(), known.begin(), known.end());
    note_running_test({});
    print_commands(tell_github(tests));
  }

  const TestedEngine& engine;
  TestFindings findings;
  // Of the running test.
  Input last_drawn;
  std::optional<SearchResult> result;
  Words remarks;
  std::vector<TestCase> known;
  // Of the tests that have not passed.
  std::vector<TestCase> outcomes;

 private:
  std::vector<TestCase> fail(const testing::TestInfo& test, SearchResult& failed) {
    const std::string rerun =
        fmt::format("Rerun:   {} {}", settings_,
                    shell_command(Words{this_program(), "--gtest_filter=" + full_name_of(test)}));
    for (Finding& finding : failed.findings) {
      const std::string announcement = findings.save(finding);
      Place place = place_of(finding.failure.site, engine.origin);
      if (place.line == 0) place = {test.file(), test.line()};
      add_failure(place, announcement + rerun);
    }
    std::vector<TestCase> tests = tests_of(engine.subject->traits().name, failed);
    for (const TestCase& other : std::span(tests).subspan(failed.findings.size())) {
      const bool is_open = other.outcome == TestCase::Outcome::failed;
      add_failure({test.file(), test.line()},
                  printable(is_open ? "Still open: " + other.name + ". " + other.message
                                    : "No verdict: " + other.message + '.') +
                      (failed.has_tried_too_little ? " Raise PINCHECK_EFFORT.\n" : "\n") + rerun);
    }
    for (TestCase& each : tests) each.name = full_name_of(test);
    return tests;
  }

  std::string settings_;
};

Investigator* investigator = nullptr;

// A pass says what it never reached. That is known only once every test has run.
class ReachSummary : public testing::Environment {
  void TearDown() override {
    const Tally& tally = *setup().tally;
    if (testing::UnitTest::GetInstance()->Failed() || tally.reach.sizes().empty()) return;
    fmt::print("{}", describe(tally.reach));
    testing::Test::RecordProperty("covered", describe(tally.reach));
  }
};

}  // namespace

void add_test(std::string_view suite, std::string_view name, const char* file, int line,
              const std::function<void()>& body) {
  added_tests().insert(testing::RegisterTest(
      std::string(suite).c_str(), std::string(name).c_str(), nullptr, nullptr, file, line,
      [body]() -> testing::Test* { return new TestOfAFunction(body); }));
}

void add_failure(const Place& place, const std::string& message) {
  // CTest takes a test that prints this for one that was skipped, whatever its exit code.
  ADD_FAILURE_AT(place.file.c_str(), place.line)
      << replaced(message, "[  SKIPPED ]", "[ SKIPPED ]");
}

const TestedEngine& engine_under_test() { return investigator->engine; }

Budget budget_for_a_test() { return investigator->findings.budget(); }

std::optional<SearchResult> prepare_for_a_hang() {
  return investigator->findings.prepare_for_a_hang();
}

bool report(SearchResult result) {
  *setup().tally += result.tally;
  investigator->findings.complete(result);
  for (const TestCase& old : investigator->findings.list_old_faults(result)) {
    if (std::ranges::count(investigator->known, old.name, &TestCase::name) > 0) continue;
    remark(fmt::format("Known: {}. {}", old.name, old.message));
    investigator->known.push_back(old);
  }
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
  const TestedEngine& engine = engine_under_test();
  const auto counts = [](const StoredFinding& one) { return investigator->findings.counts(one); };
  report(try_earlier_findings(*engine.subject, engine.origin, TestFindings::folder, counts,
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
  investigator = new Investigator(program.engine, seed, settings);
  testing::UnitTest::GetInstance()->listeners().Append(investigator);
  if (program.engine.subject->traits().domain.keeps_history)
    testing::AddGlobalTestEnvironment(new ReachSummary);
  Tally tally;
  setup().subject = program.engine.subject.get();
  setup().tally = &tally;
  setup().tests = count_of_tests(parameters);
  // A lower count in RC_PARAMS makes for fewer steps, but never for a thinner search.
  setup().depth = std::max<double>(times, 1.0 * setup().tests / program.tests);
  setup().on_draw = [](std::span<const Board> cases) {
    investigator->last_drawn.assign(cases.begin(), cases.end());
  };
  const int status = RUN_ALL_TESTS();
  make_the_report_relative_to(repository_of(program.engine.origin.entry.file));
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

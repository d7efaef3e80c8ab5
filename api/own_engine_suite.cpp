// The GoogleTest program that pincheck_add_engine() makes. The engine is linked into it, but called
// in copies of it, so that a crash, a hang or a global gets minimized like any other failure.
#include "api/own_engine.hpp"
#include "board/text/case_reader.hpp"
#include "explain/explain.hpp"
#include "harness/findings/report/replay.hpp"
#include "harness/findings/store.hpp"
#include "harness/search/sources/given_cases.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "harness/subjects/process/engine_builds.hpp"
#include "harness/subjects/process/serve.hpp"
#include "properties/arbitrary.hpp"
#include "properties/search_property.hpp"
#include "properties/test_program.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// CTest gives the first to each single property. The second is for the build with sanitizers.
constexpr std::string_view plain_flag = "--pincheck-plain";
constexpr std::string_view own_tests_flag = "--pincheck-own-tests";

constexpr int tests_for_a_property = 500;

// Both are set before the first test runs.
EngineBuilds engine;
bool is_plain_only = false;

void expect_right_on_the_stages_of(std::string_view property) {
  if (!is_plain_only && !engine.toolchains.contains(Build::sanitized))
    remark("There is no build with sanitizers, so a stray access may go unseen.");
  const StagePlan plan{.domain = engine.subject->traits().domain,
                       .regressions = kept_inputs_in(pincheck_known_boards),
                       .literals = engine.literals};
  report(check_property(property, *engine.subject, plan, !is_plain_only));
}

void expect_right_on_kept_boards() {
  const std::vector<fs::path> files = kept_files_in(pincheck_regressions);
  if (files.empty()) GTEST_SKIP() << "No board file is kept in " << printable(pincheck_regressions);
  for (const fs::path& file : files) {
    try {
      const Input cases = read_cases(read_file(file));
      if (!is_judge_legal(cases)) {
        remark("Left out, since the judge would not give it: " + file.string());
        continue;
      }
      std::cout << "Replaying " << printable(file.string()) << '\n';
      if (!report(test_given_cases(*engine.subject, cases, {.on_finding = explain}))) return;
    } catch (const TextError& error) {
      ADD_FAILURE_AT(file.c_str(), -1) << printable(error.what());
    }
  }
}

void expect_own_tests_pass_under_sanitizers() {
  if (!engine.toolchains.contains(Build::sanitized))
    GTEST_SKIP() << "There is no build with sanitizers";
  const fs::path& program = engine.programs.at(Build::sanitized);
  if (!find_program(program)) {
    report({.no_verdict = say("undecided.no-build", program.string())});
    return;
  }
  const Exit exit =
      run_process({.words = {program, std::string(own_tests_flag), "--gtest_filter=*",
                             "--gtest_output=", "--gtest_repeat=1", "--gtest_brief=1"},
                   .environment = sanitizer_environment(Leaks::fatal) +
                                  Words{"GTEST_TOTAL_SHARDS=1", "GTEST_SHARD_INDEX=0"}});
  if (exit.succeeded()) return;
  const Failure crash = crash_of(exit, engine.own_files);
  ADD_FAILURE_AT(own_engine_file, own_engine_line)
      << printable_lines(program.filename().string() + ' ' + crash.detail.english() + ".\n" +
                         first_lines(exit.output, 60) + first_lines(crash.log, 40));
}

class Property : public testing::Test {
 public:
  explicit Property(std::function<void()> body) : body_(std::move(body)) {}

 private:
  void TestBody() override { body_(); }

  std::function<void()> body_;
};

// Each has the place of PINCHECK_ENGINE, so that a report points at the user's file.
void add(std::string_view name, const std::function<void()>& body) {
  testing::RegisterTest("Engine", std::string(name).c_str(), nullptr, nullptr, own_engine_file,
                        own_engine_line, [body]() -> testing::Test* { return new Property(body); });
}

// Ahead of the user's own tests, which register themselves before main.
[[gnu::constructor(1000)]] void add_properties(int count, char** words, char**) {
  if (count > 1 && (words[1] == solve_flag || words[1] == own_tests_flag)) return;
  add("IsRightOnEarlierFindings", expect_earlier_findings_fixed);
  if (*pincheck_regressions != '\0') add("IsRightOnKeptBoards", expect_right_on_kept_boards);
  for (const std::string_view name : property::all)
    add(name, [name] { expect_right_on_the_stages_of(name); });
  if (pincheck_has_own_tests)
    add("PassesItsOwnTestsUnderSanitizers", expect_own_tests_pass_under_sanitizers);
}

TestProgram testing_the_own_engine() {
  engine = builds_of(this_program());
  return {engine.subject, origin_of("pincheck", {"--target", this_program()}, engine.toolchains),
          tests_for_a_property};
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) {
  using namespace pincheck;
  if (count == 2 && words[1] == solve_flag) serve_as_solution(own_engine());
  if (count > 1 && words[1] == own_tests_flag) {
    testing::InitGoogleTest(&count, words);
    return RUN_ALL_TESTS();
  }
  if (count > 1 && words[1] == describe_flag) {
    describe_own_engine();
    std::_Exit(EXIT_SUCCESS);
  }
  occupy_standard_streams();
  const Guardian guardian;
  is_plain_only = std::count(words, words + count, plain_flag) > 0;
  return run_test_program(count, words, testing_the_own_engine);
}

// add_engine.cmake asks the linker for this, so that another main cannot leave the suite out.
extern "C" const int pincheck_suite = 0;

// The GoogleTest program that pincheck_add_engine() makes. The engine is linked into it, but called
// in copies of it, so that a crash, a hang or a global gets minimized like any other failure.
#include <gtest/gtest.h>

#include "api/own_engine.hpp"
#include "board/text/case_reader.hpp"
#include "harness/findings/store.hpp"
#include "harness/search/sources/given_cases.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "harness/subjects/process/serve.hpp"
#include "properties/guarded_log.hpp"
#include "properties/search_property.hpp"
#include "properties/test_program.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// It is for the build with sanitizers.
constexpr std::string_view own_tests_flag = "--pincheck-own-tests";

constexpr int tests_for_a_property = 500;

StagePlan plan_for(const TestedEngine& engine) {
  if (!engine.builds.programs.contains(Build::sanitized))
    remark("There is no build with sanitizers, so a stray access may go unseen.");
  return {.domain = engine.subject->traits().domain,
          .regressions = kept_inputs_in(pincheck_known_boards),
          .literals = engine.builds.literals,
          .compares_costs = engine.compares_costs()};
}

void expect_right_on_the_stages_of(std::string_view name) {
  const TestedEngine& engine = engine_under_test();
  if (name == property::costs && !engine.compares_costs())
    GTEST_SKIP() << (engine.baseline ? "Any slowdown is accepted" : "No baseline is given");
  report(check_property(name, *engine.subject, plan_for(engine)));
}

void expect_to_hold(const std::string& property) {
  const TestedEngine& whole = engine_under_test();
  const TestedEngine engine =
      tested_engine({}, this_program(), whole.baseline, whole.old, property);
  report(check_own_properties(*engine.subject, plan_for(engine)));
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
      if (!report(test_given_cases(*engine_under_test().subject, cases, budget_for_a_test())))
        return;
    } catch (const TextError& error) {
      add_failure({file, -1}, printable(error.what()));
    }
  }
}

void expect_own_tests_pass_under_sanitizers() {
  const EngineBuilds& engine = engine_under_test().builds;
  if (!engine.programs.contains(Build::sanitized))
    GTEST_SKIP() << "There is no build with sanitizers";
  const fs::path& program = engine.programs.at(Build::sanitized);
  if (!find_program(program)) {
    report({.no_verdict = say("undecided.no-build", program.string())});
    return;
  }
  const Command command{.words = {program, std::string(own_tests_flag), "--gtest_filter=*",
                                  "--gtest_output=", "--gtest_repeat=1", "--gtest_brief=1"},
                        .environment = sanitizer_environment(Leaks::fatal) +
                                       Words{"GTEST_TOTAL_SHARDS=1", "GTEST_SHARD_INDEX=0"},
                        // A false start may repeat its message for ever.
                        .output_limit = 1024 * megabyte};
  const Exit exit = past_false_starts([&] { return run_process(command); });
  if (exit.succeeded()) return;
  const Failure crash = crash_of(exit, engine.own_files);
  add_failure({own_engine_file, own_engine_line},
              printable_lines(program.filename().string() + ' ' + crash.detail.english() + ".\n" +
                              first_lines(exit.output, 60) + first_lines(crash.log, 40)));
}

// Each has the place of PINCHECK_ENGINE, so that a report points at the user's file.
void add(std::string_view name, const std::function<void()>& body) {
  add_test("Engine", name, own_engine_file, own_engine_line, body);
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

// Given as "FLAG VALUE" or as "FLAG=VALUE".
std::optional<std::string> value_of(const std::string& flag, const Words& words) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word->starts_with(flag + '=')) return word->substr(flag.size() + 1);
    if (*word == flag) return word + 1 != words.end() ? word[1] : "";
  }
  return std::nullopt;
}

TestProgram testing_the_own_engine(const Words& words) {
  const std::optional<Baseline> baseline =
      choose_baseline(value_of("--baseline", words), value_of("--max-slowdown", words));
  TestProgram program{tested_engine("pincheck", this_program(), baseline), tests_for_a_property};
  if (baseline) {
    program.setting = "PINCHECK_BASELINE=" + shell_command(Words{baseline->folder}) +
                      " PINCHECK_MAX_SLOWDOWN=" + baseline->max_slowdown_in_words();
  }
  return program;
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) {
  using namespace pincheck;
  if (count > 1 && words[1] == solve_flag) serve_own_engine({words, words + count});
  if (count > 1 && words[1] == own_tests_flag) {
    testing::InitGoogleTest(&count, words);
    return RUN_ALL_TESTS();
  }
  if (count > 1 && words[1] == describe_flag) {
    describe_own_engine();
    std::_Exit(EXIT_SUCCESS);
  }
  occupy_standard_streams();
  guard_the_log();
  const Guardian guardian;
  for (const OwnProperty& own : own_properties())
    add_test(own.suite, own.name, own.file, own.line, [&own] { expect_to_hold(own.full_name()); });
  return run_test_program(
      count, words, [all = Words(words, words + count)] { return testing_the_own_engine(all); });
}

// add_engine.cmake asks the linker for this, so that another main cannot leave the suite out.
extern "C" const int pincheck_suite = 0;

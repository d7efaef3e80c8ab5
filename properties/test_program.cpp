#include "properties/test_program.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "harness/report/finding_folder.hpp"
#include "harness/search/search.hpp"
#include "properties/setup.hpp"
#include "support/errors.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

std::uint64_t variable(const char* name, std::uint64_t low, std::uint64_t high) {
  const char* value = std::getenv(name);
  return value != nullptr ? parse_number(value, name, low, high) : 1;
}

// Turns the counterexample of a failed property into a finding.
class Investigator : public testing::EmptyTestEventListener {
 public:
  Investigator(Replay replay, std::uint64_t seed, std::string settings)
      : replay_(std::move(replay)), seed_(seed), settings_(std::move(settings)) {}

  void OnTestStart(const testing::TestInfo&) override {
    last_drawn.clear();
    result.reset();
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    if (!test.result()->Failed() || last_drawn.empty()) return;
    if (!result) result = search_given(last_drawn);
    const std::string rerun =
        fmt::format("Rerun:   {} {}", settings_,
                    shell_command(Words{
                        fs::read_symlink("/proc/self/exe"),
                        fmt::format("--gtest_filter={}.{}", test.test_suite_name(), test.name())}));
    if (result->findings.empty() && result->no_verdict) {
      ++undecided_tests;
      ADD_FAILURE() << "No verdict: "
                    << printable(setup().subject->traits().name + ' ' + *result->no_verdict)
                    << ".\n"
                    << rerun;
    }
    for (Finding& finding : result->findings) {
      finding.replay = replay_;
      finding.seed = seed_;
      try {
        ADD_FAILURE() << announce(finding, fs::absolute(save_finding(finding, "findings")), {})
                      << rerun;
      } catch (const std::system_error& error) {
        ADD_FAILURE() << summarize(finding, {}) << printable(error.what());
      }
    }
  }

  static SearchResult search_given(const Input& cases) {
    Source source = just("a property", cases, {.checks_laws = true, .tallies_reach = true});
    return search({&source, 1}, *setup().subject, {});
  }

  Input last_drawn;
  // Of the first input that did not pass, if the property has searched it already.
  std::optional<SearchResult> result;
  int undecided_tests = 0;

 private:
  Replay replay_;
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

int run_test_program(int count, char** words, Subject& subject, const Replay& replay,
                     int tests) try {
  const std::uint64_t seed = variable("PINCHECK_SEED", 0, UINT64_MAX);
  const std::uint64_t effort = variable("PINCHECK_EFFORT", 1, 1'000'000);
  std::string settings = fmt::format("PINCHECK_SEED={} PINCHECK_EFFORT={}", seed, effort);
  const char* given = std::getenv("RC_PARAMS");
  if (given != nullptr) settings += " RC_PARAMS=" + shell_command(Words{given});
  // Of two values for one key, RapidCheck takes the last.
  setenv(
      "RC_PARAMS",
      fmt::format("seed={} max_success={} {}", seed, tests * effort, given != nullptr ? given : "")
          .c_str(),
      1);

  testing::InitGoogleTest(&count, words);
  // GoogleTest owns its listeners.
  investigator = new Investigator(replay, seed, settings);
  testing::UnitTest::GetInstance()->listeners().Append(investigator);
  Tally tally;
  setup().subject = &subject;
  setup().tally = &tally;
  setup().seed = seed;
  setup().repeats = effort;
  setup().on_draw = [](std::span<const Board> cases) {
    investigator->last_drawn.assign(cases.begin(), cases.end());
  };
  const int status = RUN_ALL_TESTS();
  if (status == 0 && subject.traits().is_solution && tally.boards > 0)
    fmt::print("{}", describe(tally.reach));
  const bool is_undecided = status != 0 && testing::UnitTest::GetInstance()->failed_test_count() ==
                                               investigator->undecided_tests;
  return is_undecided ? 3 : status;
} catch (const UsageError& error) {
  fmt::print(stderr, "{}\n", printable(error.what()));
  return 2;
}

}  // namespace pincheck

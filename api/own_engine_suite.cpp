// The GoogleTest program that pincheck_add_engine() makes. The engine is linked into it, but called
// in copies of it, so that a crash, a hang or a global gets minimized like any other failure.
#include "api/own_engine.hpp"
#include "board/text/case_reader.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/findings/store.hpp"
#include "harness/generators/games/explorer.hpp"
#include "harness/generators/games/tour.hpp"
#include "harness/report/replay.hpp"
#include "harness/search/rare_starts.hpp"
#include "harness/subjects/builds.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "harness/subjects/process/program.hpp"
#include "harness/subjects/process/serve.hpp"
#include "properties/arbitrary.hpp"
#include "properties/test_program.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// CTest gives the first to each single property. The second is for the build with sanitizers.
constexpr std::string_view plain_flag = "--pincheck-plain";
constexpr std::string_view own_tests_flag = "--pincheck-own-tests";

// One of the user's tests is a board, and one of ours a file of them.
constexpr int tests_for_the_user = 500;
constexpr int files_for_a_property = 20;
bool is_count_given = false;

std::optional<fs::path> sanitized_program() {
  if (*pincheck_sanitized_program == '\0') return std::nullopt;
  return find_program(this_program().parent_path() / pincheck_sanitized_program);
}

// RC_GTEST_PROP would put a failure at RapidCheck's header, and print the whole file.
void expect_right_on_files(std::size_t length, SizeRange sizes, const char* family = nullptr) {
  // RapidCheck would shrink with a process for each candidate, and with no time limit.
  const rc::Gen<Input> files = rc::gen::noShrink(
      case_lists({sizes, family != nullptr ? &family_named(family) : nullptr}, length));
  rc::detail::TestParams parameters = rc::detail::configuration().testParams;
  if (!is_count_given) parameters.maxSuccess = files_for_a_property * setup().repeats;
  bool has_told = false;
  const rc::detail::TestResult result = rc::detail::checkTestable(
      [&] { return !(has_told = !is_right_on(*files)); }, rc::detail::TestMetadata{}, parameters);
  if (has_told || result.is<rc::detail::SuccessResult>()) return;
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  ADD_FAILURE_AT(own_engine_file, own_engine_line) << message.str();
}

// What follows is drawn by searches that remember, which a RapidCheck generator must not.
void expect_right_on_all(const Draw& draw) {
  Input cases;
  for (Input next; !(next = draw()).empty();) cases.insert(cases.end(), next.begin(), next.end());
  is_right_on(cases);
}

void expect_right_on_the_tour() {
  expect_right_on_all(
      [tour = SizeTour({}, Random(setup().seed))]() mutable { return tour.next(); });
}

void expect_right_on_new_games() {
  constexpr std::uint64_t rounds = 20;
  constexpr std::size_t boards_in_a_round = 500;
  // A few hundredths of a second for a plain engine.
  constexpr double max_cost = 2e7;
  Explorer explorer({}, Random(setup().seed));
  for (std::uint64_t round = 0; round < rounds * setup().repeats; ++round) {
    Input cases;
    while (cases.size() < boards_in_a_round) {
      cases.push_back(explorer.next_new(max_cost).board);
      cases.push_back(explorer.next_variation());
    }
    if (!is_right_on(cases)) return;
  }
}

void expect_right_on_kept_boards() {
  const std::vector<fs::path> files = kept_files_in(pincheck_regressions);
  if (files.empty()) GTEST_SKIP() << "No board file is kept in " << printable(pincheck_regressions);
  for (const fs::path& file : files) {
    try {
      const Input cases = read_cases(read_file(file));
      const bool is_legal = is_judge_legal(cases);
      std::cout << (is_legal ? "Replaying " : "Left out, since the judge would not give it: ")
                << printable(file.string()) << '\n';
      if (is_legal) expect_right_in_every_build(cases);
    } catch (const TextError& error) {
      ADD_FAILURE_AT(file.c_str(), -1) << printable(error.what());
    }
  }
}

void expect_own_tests_pass_under_sanitizers() {
  const std::optional<fs::path> program = sanitized_program();
  if (!program) GTEST_SKIP() << "There is no build with sanitizers";
  const Exit exit =
      run_process({.words = {*program, std::string(own_tests_flag), "--gtest_filter=*",
                             "--gtest_output=", "--gtest_repeat=1", "--gtest_brief=1"},
                   .environment = sanitizer_environment(Leaks::fatal) +
                                  Words{"GTEST_TOTAL_SHARDS=1", "GTEST_SHARD_INDEX=0"}});
  if (exit.succeeded()) return;
  const Failure crash = crash_of(exit);
  ADD_FAILURE_AT(own_engine_file, own_engine_line)
      << printable_lines(program->filename().string() + ' ' + crash.detail + ".\n" +
                         first_lines(exit.output, 60) + first_lines(crash.log, 40));
}

class Property : public testing::Test {
 public:
  explicit Property(void (*body)()) : body_(body) {}

 private:
  void TestBody() override { body_(); }

  void (*body_)();
};

// Each has the place of PINCHECK_ENGINE, so that a report points at the user's file.
void add(const char* name, void (*body)()) {
  testing::RegisterTest("Engine", name, nullptr, nullptr, own_engine_file, own_engine_line,
                        [body]() -> testing::Test* { return new Property(body); });
}

// Ahead of the user's own tests, which register themselves before main.
[[gnu::constructor(1000)]] void add_properties(int count, char** words, char**) {
  if (count > 1 && (words[1] == solve_flag || words[1] == own_tests_flag)) return;
  add("IsRightOnEarlierFindings", expect_earlier_findings_fixed);
  if (*pincheck_regressions != '\0') add("IsRightOnKeptBoards", expect_right_on_kept_boards);
  add("IsRightOnSmallBoards", [] { expect_right_on_files(250, {5, 12}); });
  add("IsRightAfterEarlierCases", [] { expect_right_on_files(50, {5, 20}, "sequence"); });
  add("IsRightAtTheLimits", [] { expect_right_on_files(4, {5, 100}, "limits"); });
  add("IsRightOnLargeOpenBoards", [] { expect_right_on_files(1, {100, 100}, "edges"); });
  add("IsRightOnTheLongestGames", [] { expect_right_on_files(1, {5, 100}, "zigzag"); });
  add("IsRightOnCrowdedBoardsOfAnySize", [] { expect_right_on_files(5, {13, 100}, "uniform"); });
  add("IsRightOnGamesBuiltToOrder", [] { expect_right_on_files(25, {5, 100}, "ordered"); });
  add("IsRightAtEverySizeWallAndCorner", expect_right_on_the_tour);
  add("IsRightWhereTheBestStartIsOfARareKind",
      [] { expect_right_on_all(boards_with_rare_best_starts(Random(setup().seed))); });
  add("IsRightOnNewGames", expect_right_on_new_games);
  if (pincheck_has_own_tests)
    add("PassesItsOwnTestsUnderSanitizers", expect_own_tests_pass_under_sanitizers);
}

TestProgram testing_the_own_engine(bool is_plain_only) {
  const char* given = std::getenv("RC_PARAMS");
  is_count_given = given != nullptr && contains(given, "max_success");
  const Words plain{this_program(), std::string(solve_flag)};
  const Traits traits = solution_named(this_program().filename());
  const auto engine =
      std::make_shared<Builds>(std::make_shared<Program>(traits, plain_launcher(plain)));
  const std::optional<fs::path> sanitized = sanitized_program();
  if (sanitized) {
    engine->add(Build::sanitized,
                std::make_shared<Program>(
                    traits, sanitized_launcher({*sanitized, plain[1]}, Leaks::fatal)));
    if (!is_plain_only) setup().builds.push_back(Build::sanitized);
  } else {
    std::cerr << "pincheck: there is no build with sanitizers, so a stray access may go unseen\n";
  }
  const auto origin = [plain, sanitized](Build build) {
    return build == Build::sanitized
               ? origin_of("pincheck", {"--target", *sanitized},
                           {"C++", pincheck_compiler, pincheck_sanitized_flags})
               : origin_of("pincheck", Words{"--"} + plain,
                           {"C++", pincheck_compiler, pincheck_flags});
  };
  return {engine, origin, tests_for_the_user};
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
  if (count > 1 && words[1] == fuzz::protocol::describe_flag) return 0;
  occupy_standard_streams();
  const Guardian guardian;
  const bool is_plain_only = std::count(words, words + count, plain_flag) > 0;
  return run_test_program(count, words, [&] { return testing_the_own_engine(is_plain_only); });
}

// add_engine.cmake asks the linker for this, so that another main cannot leave the suite out.
extern "C" const int pincheck_suite = 0;

// What a finding and a run say, in each of their forms.
#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "harness/findings/investigate.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/findings/report/github.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/findings/report/junit.hpp"
#include "harness/findings/report/place.hpp"
#include "harness/findings/report/replay.hpp"
#include "harness/findings/report/svg.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck {
namespace {

using testing::HasSubstr;
using testing::Not;

// From (2, 0) heading right, the ball goes through the wormholes, turns up, and comes back.
const Board one_of_each = Board::from_rows(
    {{0, 0, 0, 0, 0}, {0, 0, 0, 0, -1}, {0, 6, 0, 0, 0}, {0, 0, 0, 0, 0}, {5, 0, 6, 4, 0}});
const Start through_the_wormholes{{2, 0}, Heading::right};

Finding failing_with(Failure failure, const Input& input = {one_of_each}) {
  Finding finding{{input, std::move(failure), Build::optimized, input}, "my.cpp"};
  finding.origin =
      origin_of("pincheck", {"my file.cpp"}, {{Build::optimized, {"C++", "g++ 12", "-O2"}}});
  add_answers(finding, {}, {});
  return finding;
}

Finding answering_nine() { return failing_with({.expected = Result{3}, .actual = Result{9}}); }

std::string file_of(const Finding& finding, const std::string& name) {
  return files_of(finding, "findings/a").at(name);
}

TEST(Report, HeadlinesSayWhatWentWrong) {
  const Start start = through_the_wormholes;
  const Result home{3, Ending::at_start};
  const std::vector<std::pair<Failure, std::string>> headlines{
      {{.expected = Result{3}, .actual = Result{9}},
       "Wrong answer: my.cpp answers 9, but the answer is 3."},
      {{.start = start, .expected = home, .actual = Result{2, Ending::at_start}},
       "Wrong answer: my.cpp gives the game from (2, 0) heading right a score of 2, but it is 3."},
      {{.start = start, .expected = home, .actual = Result{3, Ending::in_black_hole}},
       "Wrong answer: my.cpp says that the game from (2, 0) heading right scores 3 and ends in a "
       "black hole, but it scores 3 and ends at the start."},
      {{.kind = FailureKind::endless_loop, .start = start, .detail = Sentence("never stops")},
       "Endless loop: my.cpp never stops (the game from (2, 0) heading right)."},
      {{.kind = FailureKind::broken_law,
        .start = start,
        .expected = Result{3},
        .actual = Result{1},
        .detail = Sentence("minds a mirror")},
       "Broken law: my.cpp minds a mirror: the game from (2, 0) heading right scores 1, where the "
       "law demands that it scores 3."}};
  for (const auto& [failure, headline] : headlines)
    EXPECT_EQ(headline_of(failing_with(failure)).english(), headline);
}

TEST(Report, NamesTheCaseAndDrawsThoseThatLeadUpToIt) {
  Finding finding = failing_with({.case_index = 3, .expected = Result{3}, .actual = Result{9}},
                                 Input(4, one_of_each));
  finding.needs_earlier_case = true;
  const std::string text = summarize(finding, {});
  EXPECT_THAT(text, testing::StartsWith("Wrong only after an earlier case: in case 4, my.cpp"));
  EXPECT_THAT(text, Not(HasSubstr("Case 1:")));
  for (const char* title : {"Case 2:", "Case 3:", "Case 4:"}) EXPECT_THAT(text, HasSubstr(title));
}

TEST(Report, ClaimsJustWhatWasEstablished) {
  using enum Minimality::Claim;
  const std::vector<std::pair<Minimality, std::string>> claims{
      {{fewest_pieces, 1234, true, true},
       "no legal 5×5 board with fewer pieces fails in this way (all 1,234 tried)."},
      {{fewest_pieces, 7, false, false}, "(all 7 tried); no single step makes N smaller."},
      {{no_single_step}, "no single step makes it smaller."},
      {{no_large_step}, "a row, or a quarter of its pieces"},
      {{at_threshold}, "cut by bisection"},
      {{kept_fault}, "a finding of its own"},
      {{kept_margin}, "but not every time"},
      {{out_of_time}, "stopped at the budget"},
      {{Minimality::Claim::interrupted}, "stopped by an interrupt"},
      {{not_minimized}, "it was not minimized."}};
  Finding finding = answering_nine();
  for (const auto& [minimality, claim] : claims) {
    finding.minimality = minimality;
    EXPECT_THAT(notes_of(finding).at(0).english(), HasSubstr(claim));
  }
  finding.repeats = {3, 12};
  EXPECT_EQ(notes_of(finding).at(1).english(),
            "The failure is flaky: it showed in 3 of 12 runs (25%).");
  EXPECT_THAT(notes_of(failing_with({}, {Board(Grid(4))})).back().english(),
              HasSubstr("The judge would not give"));
}

TEST(Report, DrawsAGameAndListsItsEvents) {
  const Scene scene(one_of_each, through_the_wormholes);
  EXPECT_EQ(describe_game(scene).english(),
            "From (2, 0) heading right the ball scores 3 and returns to its start.");
  EXPECT_EQ(list_events(scene, 30),
            "       wormhole 6 at (2, 1) moves it to (4, 2)\n"
            "    1  block 4 at (4, 3) turns it up\n"
            "    2  the wall sends it back down\n"
            "    3  block 4 at (4, 3) turns it left\n"
            "       wormhole 6 at (4, 2) moves it to (2, 1)\n"
            "  end  it is back at its start, (2, 0)\n");
  EXPECT_THAT(list_events(scene, 4), HasSubstr("2 events left out"));
  EXPECT_THAT(draw(scene, {}), testing::AllOf(HasSubstr("◢"), HasSubstr("→"), HasSubstr("│"),
                                              Not(HasSubstr("\x1B"))));
  EXPECT_THAT(draw(scene, {.has_colour = true}), HasSubstr("\x1B["));
  const std::string plain = draw(scene, {.is_ascii = true}) + legend({.is_ascii = true});
  EXPECT_TRUE(std::ranges::all_of(plain, [](unsigned char byte) { return byte < 128; })) << plain;
}

TEST(Report, ShowsWhereTheSubjectsPathPartsAndTheRuleThatItBreaks) {
  Finding finding = answering_nine();
  const WrongGame game{through_the_wormholes,
                       WrongGame::How::never_ends,
                       {{{2, 1}, Heading::right, 0}, {{2, 2}, Heading::right, 0}}};
  finding.explanation = {
      .rules = RuleReport{.broken = {{"wormhole", Sentence("A wormhole should move the ball."),
                                      finding.input, 3, FailureKind::endless_loop, game}},
                          .sound = {{Sentence("the walls"), SoundRules::Extent::most, {"wall-up"}}},
                          .undecided = {Sentence("starts")},
                          .boards = 900,
                          .unexplained = 2},
      .wrong_game = game};
  for (const std::string& text : {summarize(finding, {}), file_of(finding, "report.md")}) {
    for (const char* part :
         {"is to blame: my.cpp never finishes it.",
          "After step 1 the ball is at (4, 2) heading right with 0 points; my.cpp has it at (2, 1)",
          "A wormhole should move the ball.",
          "The answer to this board is 3; yours does not finish.",
          "These hold: most of the walls. Undecided: starts. No one rule explains 2 wrong answers"})
      EXPECT_THAT(text, HasSubstr(part));
  }
  const Json json = to_json(finding, ".");
  EXPECT_EQ(json["rules"]["broken"][0]["name"], "wormhole");
  EXPECT_EQ(json["rules"]["sound"], Json::array({"wall-up"}));
  EXPECT_EQ(json["wrong_game"]["how"], "never-ends");
  EXPECT_THAT(file_of(finding, "board.svg"), HasSubstr("What it does"));
}

TEST(Report, DrawsALargeBoardWholeAndTheDifferenceCloseUpWithinTwoScreens) {
  Finding finding =
      failing_with({.kind = FailureKind::stack_overflow, .log = std::string(100'000, '\n')},
                   {shapes::most_steps(100)});
  finding.explanation.matters = {.threshold = Threshold{.measure = "track-steps",
                                                        .fails_at = 32'768,
                                                        .its_own = 32'768,
                                                        .passes_at = 32'766,
                                                        .exponent = 15},
                                 .passing = {Board(with_region_filled(
                                     finding.input[0].grid(), {70, 40}, 1, 1, Tile::square))}};
  const std::string report = file_of(finding, "report.md");
  EXPECT_LE(std::ranges::count(report, '\n'), 100);
  EXPECT_LT(report.size(), 8000);
  for (const std::string& text : {summarize(finding, {}), report}) {
    for (const char* part :
         {"fails with a track of 32,768 steps, and passes with a track of 32,766 steps",
          "has 5 instead of 0 at (70, 40)", "\n  98 ", "37 38 39 40 41 42 43", "[■]",
          "This one passes"})
      EXPECT_THAT(text, HasSubstr(part));
  }
  EXPECT_THAT(report, HasSubstr("It is in `input.txt`"));
  EXPECT_EQ(file_of(finding, "passing.txt"), to_text(finding.explanation.matters.passing));
  EXPECT_EQ(to_json(finding, ".")["threshold"]["fails_at"], 32'768);
  EXPECT_TRUE(pugi::xml_document().load_string(file_of(finding, "board.svg").c_str()));
}

TEST(Report, DrawsOnePictureWhereOnlyTheCountsPart) {
  Finding finding = answering_nine();
  Path path;
  for (const reference::Step& step : reference::trace(one_of_each, through_the_wormholes))
    path.push_back({step.after.position, step.after.heading, 3 * step.after.score});
  finding.explanation.wrong_game = {through_the_wormholes, WrongGame::How::scored_wrongly, path};
  EXPECT_THAT(
      summarize(finding, {}),
      testing::AllOf(Not(HasSubstr("What it does")), HasSubstr("[◢]"),
                     HasSubstr("the counts part with step 2"), HasSubstr("my.cpp counts 3")));
}

TEST(Report, KeepsTextFromTheSubjectAsText) {
  const std::string markup = "<b>\x1B[2J```\xFF]]>";
  const Finding finding = failing_with(
      {.kind = FailureKind::crash, .site = "a.c:7", .detail = Sentence(markup), .log = markup});
  EXPECT_THAT(summarize(finding, {}), Not(HasSubstr("\x1B")));
  EXPECT_THAT(file_of(finding, "report.md"),
              testing::AllOf(HasSubstr("\\<b\\>"), HasSubstr("\n````")));
  EXPECT_TRUE(Json::accept(file_of(finding, "finding.json")));

  pugi::xml_document junit;
  ASSERT_TRUE(junit.load_string(
      to_junit("test", std::vector{failing_test(markup, finding)}, {}, {{markup}, {markup}})
          .c_str()));
  EXPECT_FALSE(junit.select_node("//b"));
  EXPECT_TRUE(junit.select_node(
      "//testcase[@file='a.c'][@line=7][system-out][system-err]/failure[@type='crash']"));

  pugi::xml_document picture;
  ASSERT_TRUE(picture.load_string(
      to_svg(std::vector{Scene(one_of_each, through_the_wormholes, Sentence(markup))}).c_str()));
  EXPECT_FALSE(picture.select_node("//b"));
}

TEST(Report, GivesAReplayThatCarriesSmallBoardsAndNamesLargeOnes) {
  const Finding finding = failing_with({}, {Board(Grid(1))});
  EXPECT_EQ(replay_with_boards(finding, 100),
            "printf '1\\n1\\n0 \\n' | pincheck recheck - 'my file.cpp'");
  EXPECT_EQ(replay_with_boards(finding, 3), std::nullopt);
  const ScratchFolder folder;
  write_file(folder.path() / "input.txt", finding.input_text());
  EXPECT_THAT(announce(finding, folder.path(), {}), HasSubstr("/input.txt 'my file.cpp'"));
  // That folder holds other boards than the picture shows.
  EXPECT_THAT(announce(finding, "/none", {}), HasSubstr(*replay_with_boards(finding, 100)));
  EXPECT_THAT(file_of(finding, "report.md"), HasSubstr("Built as: C++; g++ 12; -O2"));
}

TEST(Report, AnnotatesALineOnceAndPutsFailuresFirstInTheSummary) {
  const ScratchFolder repository;
  const fs::path summary = repository.path() / "summary.md";
  write_file(repository.path() / ".git", "");
  const TestCase failed{.name = "a: b",
                        .outcome = TestCase::Outcome::failed,
                        .message = "100%\n::add-mask::x",
                        .place = {repository.path() / "src/c,d.cpp", 7},
                        .report = "# The report\n",
                        .folder = "findings/one"};
  const auto on_github = [&] {
    setenv("GITHUB_ACTIONS", "true", 1);
    setenv("GITHUB_STEP_SUMMARY", summary.c_str(), 1);
    const std::string first = tell_github(std::array{TestCase{"fine"}, failed});
    write_all(STDOUT_FILENO, first + tell_github({&failed, 1}), "the annotations");
    return 0;
  };
  std::fflush(stdout);
  EXPECT_EQ(
      run_process({.function = on_github}).output,
      "::error file=src/c%2Cd.cpp,line=7,title=Failed%3A a%3A b::100%25%0A\\x3A:add-mask::x\n");
  EXPECT_THAT(read_file(summary), testing::ContainsRegex("# The report.*Passed:.. fine.*Failed"));
}

TEST(Report, ShortensAPathWithoutClosingAFenceOrASection) {
  EXPECT_EQ(relative_to("/top", "at /top/a.cpp ``/top/` ]]/top/> /other/top/b"),
            "at a.cpp ``/top/` ]]/top/> /other/top/b");
  EXPECT_EQ(relative_to("/top", "failed&#x0A;/top/a.cpp:7"), "failed&#x0A;a.cpp:7");
}

TEST(Report, SaysWhatAPassNeverReached) {
  Reach reach;
  reach.add(one_of_each, through_the_wormholes);
  EXPECT_THAT(describe(reach),
              testing::AllOf(HasSubstr("Covered: 1 of the judge's 96 sizes"),
                             HasSubstr("Never reached:\n  a board of N = 6 to 100\n")));
  EXPECT_EQ(to_json(reach)["most_wormhole_passes"], 2);
}

TEST(Results, AreGreenOnlyWithNothingOpenOrUndecided) {
  const std::vector<OpenFinding> open{{"findings/a"}};
  const std::vector<std::tuple<SearchResult, ExitCode, std::string>> results{
      {{}, ExitCode::ok, R"(failures="0" errors="0")"},
      {{.no_verdict = Sentence("was not run")}, ExitCode::no_verdict, R"(failures="0" errors="1")"},
      {{.still_open = open}, ExitCode::subject_failed, R"(failures="1" errors="0")"},
      {{.findings = {answering_nine(), answering_nine()}, .no_verdict = Sentence("was not run")},
       ExitCode::subject_failed,
       R"(failures="2" errors="0")"}};
  for (const auto& [result, code, counts] : results) {
    const std::vector<TestCase> tests = tests_of("my.cpp", result);
    EXPECT_EQ(exit_code_of(tests), code) << counts;
    EXPECT_THAT(to_junit("test", tests, {}, {}), HasSubstr(counts));
  }
}

}  // namespace
}  // namespace pincheck

// A finding's life on disk: saved, read, rechecked, fixed and reopened.
#include "harness/findings/recheck.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/subjects/builds.hpp"

namespace pincheck {
namespace {

class Findings : public testing::Test {
 protected:
  using State = Rechecked::State;

  static FakeSubject wrong_on(std::function<bool(const Board&)> when) {
    return FakeSubject::doing(Act::wrong, std::move(when));
  }
  static bool is_large(const Board& board) { return board.size() >= 6; }
  static bool never(const Board&) { return false; }

  // Its original is 7×7, and it is minimized to 6×6.
  Finding found() const {
    FakeSubject subject = wrong_on(is_large);
    Finding finding = search_once(subject, {Board(Grid(7))}, subject.budget()).findings.at(0);
    finding.origin = origin;
    return finding;
  }

  fs::path save(const Finding& finding) const { return save_finding(finding, out); }

  Rechecked rechecked(FakeSubject subject, const fs::path& folder) const {
    return recheck(subject, origin, read_finding(folder), subject.budget());
  }

  SearchResult try_all(FakeSubject subject) {
    news.clear();
    const auto is_own = [&](const StoredFinding& stored) {
      return stored.is_of(subject.traits().name, origin);
    };
    Budget budget = subject.budget();
    budget.keeps_going = true;
    return try_earlier_findings(subject, origin, out, is_own, budget,
                                [&](const std::string& sentence) { news += sentence; });
  }

  ScratchFolder scratch;
  fs::path out = scratch.path() / "findings";
  Origin origin{"pincheck", {"--", "solve"}, "1234"};
  std::string news;
};

TEST_F(Findings, AreReadAsTheyWereSaved) {
  Finding finding = found();
  finding.layout = {.size = {1, 1}};
  finding.trigger = trigger_as_seen(finding.input, finding.failure);
  const StoredFinding stored = read_finding(save(finding));
  EXPECT_EQ(stored.input(), Input{Board(Grid(6))});
  EXPECT_EQ(stored.original(), Input{Board(Grid(7))});
  EXPECT_EQ(stored.layout(), finding.layout);
  EXPECT_EQ(stored.cause, cause_of(finding.failure, finding.input));
  EXPECT_EQ(stored.minimality.claim, finding.minimality.claim);
  EXPECT_EQ(stored.trigger.value().met, finding.trigger->met);
  EXPECT_EQ(stored.state.name(), "open");
  EXPECT_TRUE(stored.is_unchanged(origin));
}

TEST_F(Findings, ShareAFolderOnlyWithTheSameInputOfTheSameSubject) {
  Finding finding = found();
  const fs::path first = save(finding);
  write_state(first, {true, current_date()});
  EXPECT_EQ(save(finding), first);
  EXPECT_TRUE(read_finding(first).state.is_reopened());

  const FolderContents before = read_folder(first);
  finding.origin.words = {"--", "another"};
  EXPECT_EQ(save(finding).string(), first.string() + "-2");
  EXPECT_EQ(read_folder(first), before);
}

TEST_F(Findings, FollowASubjectOnlyIfItsOldPlaceIsGone) {
  const fs::path source = scratch.path() / "a.c";
  write_file(source, "");
  origin.words = {source};
  const StoredFinding stored = read_finding(save(found()));
  const Origin moved{.words = {"/elsewhere/a.c"}};
  EXPECT_FALSE(stored.is_of("the fake", moved));
  fs::remove(source);
  EXPECT_TRUE(stored.is_of("the fake", moved));
  EXPECT_FALSE(stored.is_of("another", moved));
}

TEST_F(Findings, ThatMakeNoSenseAreDamagedAndThoseOfALaterFormatRefused) {
  const fs::path folder = save(found());
  Json json = Json::parse(read_file(folder / "finding.json"));
  write_file(folder / "input.txt", "1\n5\nx");
  EXPECT_THROW(read_finding(folder).input(), Damaged);
  json["kind"] = "unheard-of";
  write_file(folder / "finding.json", to_text(json));
  EXPECT_TRUE(findings_in(out, [&](const std::string& warning) { news = warning; }).empty());
  EXPECT_NE(news.find("unheard-of"), std::string::npos);
  json["format"] = finding_format + 1;
  write_file(folder / "finding.json", to_text(json));
  EXPECT_THROW(read_finding(folder), UsageError);
}

TEST_F(Findings, AreFixedOnlyWhenTheirOriginalPassesToo) {
  const fs::path folder = save(found());
  EXPECT_TRUE(rechecked(wrong_on(is_large), folder).finding.value().is_replay);
  const Rechecked half_mended = rechecked(wrong_on(is_seven), folder);
  EXPECT_EQ(half_mended.state, State::open);
  EXPECT_EQ(half_mended.finding.value().input, Input{Board(Grid(7))});
  EXPECT_EQ(rechecked(wrong_on(never), folder).state, State::fixed);
}

TEST_F(Findings, StayRedWhenWhatTheirOriginalShrinksToIsTheirOwnInput) {
  save(found());
  bool has_seen_the_original = false;
  const SearchResult result = try_all(wrong_on([&](const Board& board) {
    has_seen_the_original |= is_seven(board);
    return has_seen_the_original && is_large(board);
  }));
  EXPECT_EQ(result.open_findings(), 1);
}

TEST_F(Findings, ThatAreFlakyStayOpenUntilTheSubjectChanges) {
  Finding finding = found();
  finding.repeats = {1, 9};
  const fs::path folder = save(finding);
  const SearchResult result = try_all(wrong_on(never));
  EXPECT_FALSE(result.has_passed());
  EXPECT_EQ(result.still_open.at(0).folder, folder);
  origin.hash = "5678";
  EXPECT_TRUE(try_all(wrong_on(never)).has_passed());
}

TEST_F(Findings, AreUndecidedWithoutTheBuildInWhichTheyShowed) {
  Finding finding = found();
  finding.build = Build::sanitized;
  const fs::path folder = save(finding);
  EXPECT_EQ(rechecked(wrong_on(never), folder).state, State::undecided);
  EXPECT_TRUE(try_all(wrong_on(never)).no_verdict);

  Builds builds(std::make_shared<FakeSubject>(wrong_on(never)));
  builds.add(Build::sanitized, std::make_shared<FakeSubject>(wrong_on(never)));
  EXPECT_EQ(recheck(builds, origin, read_finding(folder), {}).state, State::fixed);
}

TEST_F(Findings, OfTheObservedBuildGetAllTheTimeThatItNeeds) {
  Finding finding = found();
  finding.build = Build::observed;
  const auto observed = std::make_shared<FakeSubject>(wrong_on(is_large));
  observed->time_per_cell = max_observed_work;
  Builds builds(std::make_shared<FakeSubject>(wrong_on(never)));
  builds.add(Build::observed, observed);
  EXPECT_EQ(recheck(builds, origin, read_finding(save(finding)), {.minimizing = {}}).state,
            State::open);
}

TEST_F(Findings, AreToldOnceWhenTheyAreFixedAndAgainWhenTheyReturn) {
  const fs::path folder = save(found());
  EXPECT_TRUE(try_all(wrong_on(never)).has_passed());
  EXPECT_EQ(news, "Fixed: " + folder.string() + " no longer fails.");
  EXPECT_TRUE(try_all(wrong_on(never)).has_passed());
  EXPECT_EQ(news, "");
  EXPECT_EQ(try_all(wrong_on(is_large)).findings.at(0).stored_in, folder);
  EXPECT_EQ(news, "Reopened: " + folder.string() + " fails again.");
}

TEST_F(Findings, ThatCannotBeReadLeaveNoVerdictUnlessTheyWereFixed) {
  for (const char* file : {"input.txt", "finding.json"}) {
    const fs::path folder = save(found());
    write_file(folder / file, "spoiled");
    EXPECT_TRUE(try_all(wrong_on(never)).no_verdict) << file;
    write_state(folder, {true, current_date()});
    EXPECT_TRUE(try_all(wrong_on(never)).has_passed()) << file;
    fs::remove_all(folder);
  }
}

TEST_F(Findings, JoinAnEarlierOneOfTheirFaultOnlyWhileThatFails) {
  const fs::path folder = save(found());
  for (const bool still_fails : {true, false}) {
    FakeSubject subject = wrong_on(still_fails ? is_large : is_seven);
    Finding other = found();
    other.input = other.original;
    join_earlier_finding(other, subject, out);
    EXPECT_EQ(other.stored_in, still_fails ? folder.string() : "");
  }
}

TEST_F(Findings, KeepTheirStateInTheirOwnFolderWhateverItLinksTo) {
  const fs::path folder = save(found());
  write_file(scratch.path() / "precious", "mine");
  fs::create_symlink(scratch.path() / "precious", folder / "state.json");
  EXPECT_FALSE(read_state(folder).is_fixed);
  write_state(folder, {true, current_date()});
  EXPECT_TRUE(read_state(folder).is_fixed);
  EXPECT_EQ(read_file(scratch.path() / "precious"), "mine");
}

TEST_F(Findings, AreKeptAsBoardFilesBesideOtherFiles) {
  write_file(out / "a.txt", "1\n1\n0\n");
  write_file(out / "a.expected", "#1 1\n");
  write_file(out / "CMakeLists.txt", "project(a)\n");
  EXPECT_EQ(kept_inputs_in(out), std::vector<Input>{Input{Board(Grid(1))}});
}

}  // namespace
}  // namespace pincheck

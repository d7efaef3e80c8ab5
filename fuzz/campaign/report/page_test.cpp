#include "fuzz/campaign/report/page.hpp"

#include <gmock/gmock.h>

namespace pincheck::fuzz {
namespace {

Status status_of_a_pass() {
  Status status{.subject = NamedSubject{.source = "a.cpp"}, .version = "1"};
  status.shards.push_back({.latest = {.version = "1", .result = RunResult{RunEnding::time}}});
  return status;
}

std::string verdict_in(const Status& status, bool has_changed = false) {
  return std::string(before(after(to_html(status, {}, has_changed), "<h1 class="), "</h1>"));
}

TEST(Page, SaysPassedOnlyWithGrounds) {
  EXPECT_THAT(verdict_in(status_of_a_pass()), testing::StartsWith("\"good\">Passed"));
  const std::vector<std::function<void(Status&)>> doubts{
      [](Status& status) { status.shards.clear(); },
      [](Status& status) { status.running_shards = 1; },
      [](Status& status) { status.waiting_failures = 1; },
      [](Status& status) { status.damaged_findings = 1; },
      [](Status& status) { status.version = ""; },
      [](Status& status) { status.shards[0].latest.result->has_failed = true; },
      [](Status& status) { status.shards[0].latest.result->no_verdict = "it stalls"; },
      [](Status& status) { status.shards.push_back({.latest = {.version = "1"}}); }};
  EXPECT_THAT(verdict_in(status_of_a_pass(), true), testing::HasSubstr("has changed"));
  for (const auto& add_a_doubt : doubts) {
    Status status = status_of_a_pass();
    add_a_doubt(status);
    EXPECT_THAT(verdict_in(status), testing::StartsWith("\"doubtful\">No verdict"));
  }
  Status status = status_of_a_pass();
  status.findings.push_back({{.folder = "old"}});
  EXPECT_THAT(verdict_in(status), testing::StartsWith("\"bad\">Failed"));
  status.shards[0].latest.result->known = {"old"};
  EXPECT_THAT(verdict_in(status), testing::HasSubstr("but for what its baseline has too"));
}

TEST(Page, MarksWhatWasNeverTested) {
  Status status = status_of_a_pass();
  status.tested.emplace().add({Board(Grid(7)), {{3, 3}, Heading::up}});
  const std::string page =
      to_html(status, {{{"a.cpp", "one\n  two < 3\n", {{1, true}, {2, false}}}}}, false);
  for (const char* part : {">✗6<", ">7?<", ">✗16+<", ">8+<", "runs 1 of 2 lines", "2  two &lt; 3",
                           R"(<th>wall</th><td class="reached">✓</td><td class="gap">)"})
    EXPECT_THAT(page, testing::HasSubstr(part));
}

}  // namespace
}  // namespace pincheck::fuzz

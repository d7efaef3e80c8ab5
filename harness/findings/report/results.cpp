#include "harness/findings/report/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/findings/report/finding_folder.hpp"
#include "harness/findings/report/place.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck {

ExitCode exit_code_of(std::span<const TestCase> tests) {
  constexpr std::array codes{ExitCode::ok,
                             ExitCode::ok,
                             ExitCode::ok,
                             ExitCode::no_verdict,
                             ExitCode::subject_failed,
                             ExitCode::interrupted};
  TestCase::Outcome weightiest = TestCase::Outcome::passed;
  for (const TestCase& test : tests) weightiest = std::max(weightiest, test.outcome);
  return codes[static_cast<std::size_t>(weightiest)];
}

TestCase failing_test(std::string name, const Finding& finding) {
  return {std::move(name),
          TestCase::Outcome::failed,
          headline_of(finding).english(),
          cause_of(finding.failure, finding.input),
          summarize(finding, {}) + '\n' + first_lines(finding.input_text(), 120),
          place_of(finding.failure.site, finding.origin),
          to_markdown(finding),
          finding.stored_in};
}

TestCase known_test(const StoredFinding& finding, const Origin& origin) {
  return {.name = finding.folder,
          .outcome = TestCase::Outcome::known,
          .message = "The baseline fails there too. " + finding.summary,
          .place = place_of(finding.cause.site, origin),
          .folder = finding.folder};
}

std::vector<TestCase> tests_of(const std::string& subject, const SearchResult& result) {
  using enum TestCase::Outcome;
  if (result.has_passed()) return {{subject}};
  std::vector<TestCase> tests;
  tests.reserve(result.open_findings());
  for (const Finding& finding : result.findings) {
    tests.push_back(failing_test(
        tests.empty() ? subject : fmt::format("{} ({})", subject, tests.size() + 1), finding));
  }
  for (const OpenFinding& open : result.still_open)
    tests.push_back({open.folder, failed, open.summary, open.cause});
  if (!tests.empty()) return tests;
  if (!result.no_verdict && pincheck::interrupted()) return {{subject, interrupted}};
  return {{subject, undecided, subject + ' ' + result.no_verdict.value().english()}};
}

}  // namespace pincheck

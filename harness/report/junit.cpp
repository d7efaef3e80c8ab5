#include "harness/report/junit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "board/text/writer.hpp"
#include "harness/report/finding_folder.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// XML cannot hold control characters or stray bytes at all, so they are spelled out first.
pugi::xml_node add(pugi::xml_node parent, const char* name,
                   std::initializer_list<std::pair<const char*, std::string>> attributes) {
  pugi::xml_node node = parent.append_child(name);
  for (const auto& [key, value] : attributes) node.append_attribute(key) = printable(value).c_str();
  return node;
}

// A site is "a.cpp:12" or "a.cpp:12-20", unless it names a law.
void point_at(pugi::xml_node test, const std::string& site) {
  const std::size_t colon = site.rfind(':');
  if (colon == std::string::npos) return;
  test.append_attribute("file") = printable(site.substr(0, colon)).c_str();
  test.append_attribute("line") = std::atoi(&site[colon + 1]);
}

}  // namespace

using enum TestCase::Outcome;

std::string to_junit(const std::string& command, std::span<const TestCase> tests, Seconds time) {
  const auto count = [&](TestCase::Outcome outcome) {
    return std::to_string(std::ranges::count(tests, outcome, &TestCase::outcome));
  };
  const std::string name = "pincheck." + command;
  pugi::xml_document document;
  const pugi::xml_node suite = add(document.append_child("testsuites"), "testsuite",
                                   {{"name", name},
                                    {"tests", std::to_string(tests.size())},
                                    {"failures", count(failure)},
                                    {"errors", count(error)},
                                    {"skipped", count(skipped)},
                                    {"time", fmt::format("{:.3f}", time.count())}});
  for (const TestCase& test : tests) {
    const pugi::xml_node node = add(suite, "testcase",
                                    {{"classname", name},
                                     {"name", test.name},
                                     {"time", fmt::format("{:.3f}", time.count() / tests.size())}});
    if (test.outcome == error) add(node, "error", {{"message", test.message}});
    if (test.outcome == skipped) add(node, "skipped", {{"message", test.message}});
    if (test.outcome != failure) continue;
    const Cause cause = test.cause.value();
    point_at(node, cause.site);
    add(node, "failure", {{"type", std::string(name_of(cause.kind))}, {"message", test.message}})
        .text() = printable_lines(test.details).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

TestCase failing_test(std::string name, const Finding& finding) {
  return {std::move(name), failure, headline_of(finding), cause_of(finding.failure, finding.input),
          summarize(finding, {}) + '\n' + first_lines(to_text(finding.input), 120)};
}

std::vector<TestCase> tests_of(const std::string& subject, const SearchResult& result) {
  if (result.has_passed()) return {{subject}};
  if (result.findings.empty() && result.no_verdict)
    return {{subject, error, "no verdict: it " + *result.no_verdict}};
  if (result.findings.empty()) return {{subject, skipped, "interrupted"}};
  std::vector<TestCase> tests;
  tests.reserve(result.findings.size());
  for (const Finding& finding : result.findings) {
    tests.push_back(failing_test(
        tests.empty() ? subject : fmt::format("{} ({})", subject, tests.size() + 1), finding));
  }
  return tests;
}

}  // namespace pincheck

#include "harness/findings/report/junit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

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

std::string to_junit(const std::string& command, std::span<const TestCase> tests, Seconds time,
                     const Asides& asides) {
  using enum TestCase::Outcome;
  const auto count = [&](TestCase::Outcome outcome) {
    return std::to_string(std::ranges::count(tests, outcome, &TestCase::outcome));
  };
  const std::string name = "pincheck." + command;
  pugi::xml_document document;
  const pugi::xml_node suite = add(document.append_child("testsuites"), "testsuite",
                                   {{"name", name},
                                    {"tests", std::to_string(tests.size())},
                                    {"failures", count(failed)},
                                    {"errors", count(undecided)},
                                    {"skipped", count(interrupted)},
                                    {"time", fmt::format("{:.3f}", time.count())}});
  for (const TestCase& test : tests) {
    const pugi::xml_node node = add(suite, "testcase",
                                    {{"classname", name},
                                     {"name", test.name},
                                     {"time", fmt::format("{:.3f}", time.count() / tests.size())}});
    if (test.outcome == undecided) add(node, "error", {{"message", "no verdict: " + test.message}});
    if (test.outcome == interrupted) add(node, "skipped", {{"message", "interrupted"}});
    if (test.outcome == failed) {
      const Cause cause = test.cause.value();
      point_at(node, cause.site);
      add(node, "failure", {{"type", std::string(name_of(cause.kind))}, {"message", test.message}})
          .text() = printable_lines(test.details).c_str();
    }
  }
  // Viewers show what a test has printed, and seldom what a suite has.
  const pugi::xml_node first = tests.empty() ? suite : suite.first_child();
  for (const auto& [stream, lines] :
       {std::pair{"system-out", asides.remarks}, {"system-err", asides.warnings}}) {
    if (!lines.empty())
      add(first, stream, {}).text() = printable_lines(joined(lines, "\n")).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace pincheck

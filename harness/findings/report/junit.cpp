#include "harness/findings/report/junit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "harness/findings/report/place.hpp"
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

void point_at(pugi::xml_node test, const Place& place) {
  if (!place.file.empty())
    test.append_attribute("file") = printable(name_for_a_report(place.file)).c_str();
  if (place.line > 0) test.append_attribute("line") = place.line;
}

}  // namespace

std::string to_junit(const std::string& command, std::span<const TestCase> tests, Seconds time,
                     const Asides& asides) {
  using enum TestCase::Outcome;
  const auto count = [&](auto... outcomes) {
    return std::to_string((std::ranges::count(tests, outcomes, &TestCase::outcome) + ...));
  };
  const std::string name = "pincheck." + command;
  pugi::xml_document document;
  const pugi::xml_node suite = add(document.append_child("testsuites"), "testsuite",
                                   {{"name", name},
                                    {"tests", std::to_string(tests.size())},
                                    {"failures", count(failed)},
                                    {"errors", count(undecided)},
                                    {"skipped", count(skipped, known, interrupted)},
                                    {"time", fmt::format("{:.3f}", time.count())}});
  for (const TestCase& test : tests) {
    const pugi::xml_node node = add(suite, "testcase",
                                    {{"classname", name},
                                     {"name", test.name},
                                     {"time", fmt::format("{:.3f}", time.count() / tests.size())}});
    if (test.outcome == undecided) add(node, "error", {{"message", "no verdict: " + test.message}});
    if (test.outcome == interrupted) add(node, "skipped", {{"message", "interrupted"}});
    if (test.outcome == skipped) add(node, "skipped", {{"message", test.message}});
    if (test.outcome == known) add(node, "skipped", {{"message", "known: " + test.message}});
    point_at(node, test.place);
    if (test.outcome == failed) {
      const Cause cause = test.cause.value();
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

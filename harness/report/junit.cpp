#include "harness/report/junit.hpp"

#include <fmt/format.h>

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

}  // namespace

std::string to_junit(const std::string& command, const std::string& subject,
                     const SearchResult& result, Seconds time) {
  const std::size_t tests = std::max<std::size_t>(1, result.findings.size());
  const bool is_error = result.findings.empty() && result.no_verdict;
  const bool is_skipped = result.findings.empty() && !is_error && !result.has_passed();
  const std::string name = "pincheck." + command;
  pugi::xml_document document;
  const pugi::xml_node suite = add(document.append_child("testsuites"), "testsuite",
                                   {{"name", name},
                                    {"tests", std::to_string(tests)},
                                    {"failures", std::to_string(result.findings.size())},
                                    {"errors", is_error ? "1" : "0"},
                                    {"skipped", is_skipped ? "1" : "0"},
                                    {"time", fmt::format("{:.3f}", time.count())}});
  for (std::size_t index = 0; index < tests; ++index) {
    const pugi::xml_node test =
        add(suite, "testcase",
            {{"classname", name},
             {"name", index == 0 ? subject : fmt::format("{} ({})", subject, index + 1)},
             {"time", fmt::format("{:.3f}", time.count() / tests)}});
    if (is_error) add(test, "error", {{"message", "no verdict: it " + *result.no_verdict}});
    if (is_skipped) add(test, "skipped", {{"message", "interrupted"}});
    if (result.findings.empty()) break;
    const Finding& finding = result.findings[index];
    const std::string details =
        summarize(finding, {}) + '\n' + first_lines(to_text(finding.input), 120);
    add(test, "failure",
        {{"type", std::string(name_of(finding.failure.kind))}, {"message", headline_of(finding)}})
        .text() = details.c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace pincheck

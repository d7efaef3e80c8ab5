#include "harness/report/junit.hpp"

#include <fmt/core.h>

#include "board/text/writer.hpp"
#include "harness/report/finding_folder.hpp"
#include "support/text.hpp"

namespace pincheck {

std::string to_junit(std::string_view suite, std::string_view subject,
                     std::span<const Report> reports, Seconds time, bool was_interrupted) {
  const std::size_t tests = std::max<std::size_t>(1, reports.size());
  const auto test_case = [&](std::string_view name, std::string_view body) {
    return fmt::format(
        "    <testcase classname=\"pincheck.{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
        suite, xml_escaped(name), time.count() / tests, body);
  };
  const bool is_skipped = reports.empty() && was_interrupted;
  std::string cases =
      reports.empty() ? test_case(subject, is_skipped ? "<skipped message=\"interrupted\"/>" : "")
                      : "";
  for (const Report& report : reports) {
    const std::string details =
        summarize(report, {}) + '\n' + first_lines(to_text(report.finding.input), 120);
    cases += test_case(&report == reports.data()
                           ? std::string(subject)
                           : fmt::format("{} ({})", subject, &report - reports.data() + 1),
                       fmt::format("<failure type=\"{}\" message=\"{}\">{}</failure>",
                                   name_of(report.finding.failure.kind),
                                   xml_escaped(headline_of(report)), xml_escaped(details)));
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"pincheck.{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" "
      "skipped=\"{:d}\" time=\"{:.3f}\">\n"
      "{}  </testsuite>\n</testsuites>\n",
      suite, tests, reports.size(), is_skipped, time.count(), cases);
}

}  // namespace pincheck

#include "harness/findings/report/github.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

#include "harness/findings/report/place.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// GitHub drops a summary of over 1 MiB whole. The rest is room for plain verdicts.
constexpr std::size_t max_bytes_with_reports = 900'000;

std::string escaped_for_a_command(const std::string& text, std::string_view special = {}) {
  std::string result;
  for (const char byte : printable_lines(text)) {
    const bool is_special = byte == '%' || byte == '\n' || contains(special, {&byte, 1});
    result += is_special ? fmt::format("%{:02X}", int{byte}) : std::string(1, byte);
  }
  return result;
}

std::string verdict_word(const TestCase& test) {
  constexpr std::array words{"Skipped", "Known", "Passed", "No verdict", "Failed", "Interrupted"};
  return words[static_cast<std::size_t>(test.outcome)];
}

std::string annotation_of(const TestCase& test) {
  const auto value = [](const std::string& text) { return escaped_for_a_command(text, ":,"); };
  std::vector<std::string> properties;
  if (!test.place.file.empty())
    properties.push_back("file=" + value(name_for_a_report(test.place.file)));
  if (test.place.line > 0) properties.push_back(fmt::format("line={}", test.place.line));
  properties.push_back("title=" + value(verdict_word(test) + ": " + test.name));
  return fmt::format("::{} {}::{}\n", test.outcome == TestCase::Outcome::known ? "notice" : "error",
                     joined(properties, ","), escaped_for_a_command(test.message));
}

std::string line_on(const TestCase& test) {
  return fmt::format(
      "- **{}:** {}{}\n", verdict_word(test), markdown_escaped(test.name),
      test.message.empty() ? "" : ". " + markdown_escaped(before(test.message, "\n")));
}

// Its commands are for the top of the repository.
std::string section_on(const TestCase& test) {
  const fs::path repository = repository_of(fs::current_path());
  std::string text = line_on(test) + '\n';
  if (!test.folder.empty()) {
    text += fmt::format("It is saved in {}.\n\n",
                        markdown_escaped(name_for_a_report(fs::absolute(test.folder))));
  }
  if (!test.report.empty()) return text + relative_to(repository, test.report) + "\n---\n\n";
  return text + markdown_block(first_lines(test.message + '\n' + test.details, 60)) + '\n';
}

}  // namespace

bool is_on_github() {
  const char* value = std::getenv("GITHUB_ACTIONS");
  return value != nullptr && std::string_view(value) == "true";
}

std::string tell_github(std::span<const TestCase> tests) {
  using enum TestCase::Outcome;
  if (!is_on_github()) return {};
  const char* named = std::getenv("GITHUB_STEP_SUMMARY");
  const fs::path file = named != nullptr ? named : "/dev/null";
  // CTest runs several programs at once, and all write here.
  std::ofstream(file, std::ios::app).close();
  const Descriptor lock = wait_for_lock(file);
  std::string summary = read_if_present(file).value_or("");
  std::string annotations;
  for (const TestCase& test : tests) {
    const std::string mark =
        fmt::format("<!-- pincheck {} -->\n\n",
                    hex_digits(hash_bytes((fs::current_path() / test.folder).string()), 16));
    const bool is_told = !test.folder.empty() && contains(summary, mark);
    if (test.outcome == skipped || (is_told && test.outcome == known)) continue;
    if (is_told || test.outcome == passed || test.outcome == interrupted) {
      summary += line_on(test);
      continue;
    }
    annotations += annotation_of(test);
    const std::string section = test.outcome == failed ? section_on(test) : line_on(test);
    const bool has_room = summary.size() + section.size() < max_bytes_with_reports;
    summary.insert(test.outcome == known ? summary.size() : 0,
                   (test.folder.empty() ? "" : mark) + (has_room ? section : line_on(test)));
  }
  std::ofstream(file) << summary;
  return annotations;
}

}  // namespace pincheck

#include "harness/findings/report/regression_test.hpp"

#include <fmt/format.h>

#include "harness/findings/report/finding_folder.hpp"
#include "harness/minimize/order.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Far more than a minimized input takes a right subject.
constexpr int seconds_for_a_hang = 20;

constexpr const char* test_of_a_function = R"test({comment}#include <gtest/gtest.h>
{includes}
#include <cstdlib>
#include <vector>
{declarations}
TEST(Pinball, {name}) {{
  std::vector<std::vector<std::vector<int>>> given_boards = {{
{boards}  }};
{checks}}}
)test";

constexpr const char* declaration_of_asan = R"test(
// It is null without ASan, which cannot work within the judge's limits.
extern "C" __attribute__((weak)) void __asan_init();
)test";

// No name of theirs is one that the subject's function is likely to have.
constexpr const char* calls_of_boards = R"test(const int right_answers[] = {{{answers}}};
for (std::size_t at_case = 0; at_case < given_boards.size(); ++at_case) {{
  auto its_rows = given_boards[at_case];
  EXPECT_EQ({function}(its_rows), right_answers[at_case]) << "in case " << at_case + 1;
{games}}}
)test";

constexpr const char* calls_of_games = R"test(  const auto& given_rows = given_boards[at_case];
  const int its_size = static_cast<int>(given_rows.size());
  for (int at_cell = 0; at_cell < its_size * its_size; ++at_cell) {{
    const int at_row = at_cell / its_size, at_column = at_cell % its_size;
    for (int heading = 0; heading < 4 && given_rows[at_row][at_column] == 0; ++heading) {{
      const int its_score =
          {function}(given_rows, at_row, at_column, static_cast<pincheck::Direction>(heading));
      {check}
    }}
  }}
)test";

constexpr const char* calls_of_properties = R"test(for (const auto& its_rows : given_boards)
  EXPECT_TRUE(pincheck::properties_hold(its_rows{name}));
)test";

constexpr const char* checks_in_a_process = R"test(  const auto in_a_fresh_process = [&] {{
{limit}{checks}    std::exit(testing::Test::HasFailure() ? 1 : 0);
  }};
  // This style starts a fresh process, so that no other test's calls come first.
  testing::GTEST_FLAG(death_test_style) = "threadsafe";
  EXPECT_EXIT(in_a_fresh_process(), testing::ExitedWithCode(0), "");
)test";

constexpr const char* test_of_a_program = R"test({comment}#include <gtest/gtest.h>

#include <cstdio>
#include <fstream>
#include <string>

TEST(Pinball, {name}) {{
  // Put in how you build and run the program. $work is a folder for this run.
  const std::string program = {command};
  const std::string input = testing::TempDir() + "{name}.txt";
  std::ofstream(input) << R"({input})";
  const std::string script = "work=$(mktemp -d); trap 'rm -r \"$work\"' EXIT; " + program;
  FILE* const run = popen(("(" + script + ") < '" + input + "'").c_str(), "r");
  ASSERT_NE(run, nullptr);
  std::string output;
  const auto trim = [&] {{ output.erase(output.find_last_not_of(" \r\n") + 1); }};
  for (int byte = 0; output.size() < (1 << 24) && (byte = std::fgetc(run)) != EOF;) {{
    if (byte == '\n') trim();
    output += static_cast<char>(byte);
  }}
  trim();
  EXPECT_EQ(pclose(run), 0);
  EXPECT_EQ(output, R"({expected})");
}}
)test";

// Octal, because a hexadecimal escape would run on into the letters after it.
std::string string_literal_of(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char byte : text) {
    const bool is_plain = byte >= ' ' && byte < 127 && byte != '?';
    if (byte == '"' || byte == '\\') literal += '\\';
    literal += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
  }
  return literal + '"';
}

std::string initializers_of(const Input& input) {
  std::string text;
  for (const Board& board : input) {
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      const auto [row, column] = board.grid().position_of(cell);
      if (column == 0) text += row == 0 ? "      {{" : "       {";
      text += std::to_string(number_of(board.tiles()[cell]));
      text += column + 1 < board.size() ? ", " : row + 1 < board.size() ? "},\n" : "}},\n";
    }
  }
  return text;
}

// The games are played in pincheck's order, since one may depend on those before.
std::string calls_of_each_game(const Finding& finding) {
  const Failure& failure = finding.failure;
  const bool has_a_wrong_game = failure.start && failure.expected;
  const std::string& named = finding.origin.game_function;
  if (!has_a_wrong_game && (named.empty() || failure.kind == FailureKind::wrong_answer)) return "";
  const std::string check =
      !has_a_wrong_game
          ? "static_cast<void>(its_score);"
          : fmt::format(
                "if (at_case == {} && at_row == {} && at_column == {} && heading == {}) {{\n"
                "        EXPECT_EQ(its_score, {});\n      }}",
                finding.failing_case(), failure.start->position.row, failure.start->position.column,
                index_of(failure.start->heading), failure.expected->score);
  return fmt::format(calls_of_games, fmt::arg("function", named.empty() ? "score_of_game" : named),
                     fmt::arg("check", check));
}

std::string calls_of(const Finding& finding) {
  if (!shows_answers(finding.build)) {
    // A crash or a hang does not say which property it was in.
    const std::string& name = finding.failure.property;
    return fmt::format(calls_of_properties,
                       fmt::arg("name", name.empty() ? "" : ", " + string_literal_of(name)));
  }
  std::vector<std::string> answers;
  answers.reserve(finding.answers.size());
  for (const Best& answer : finding.answers) answers.push_back(std::to_string(answer.score));
  return fmt::format(calls_of_boards, fmt::arg("answers", joined(answers, ", ")),
                     fmt::arg("function", finding.origin.answer_function),
                     fmt::arg("games", calls_of_each_game(finding)));
}

std::string checks_of(const Finding& finding, const std::string& indent) {
  const std::string calls = calls_of(finding);
  std::string text;
  for (const std::string_view line : lines_of(calls)) text.append(indent).append(line).append("\n");
  return text;
}

// What pincheck puts up with, a plain build does not.
std::string comments_on_habits(const Finding& finding) {
  std::string text;
  for (const Sentence& remark : finding.remarks) {
    if (remark.id().starts_with("remark.redirected-") || remark.id() == "remark.void-main")
      text += "// Mend this first: " + remark.english() + '\n';
  }
  return text;
}

// The sanitizers and the JVM keep limits of their own, and cannot start within the judge's.
bool needs_limit_on(FailureKind kind, const Finding& finding) {
  return finding.failure.kind == kind && finding.build != Build::sanitized &&
         finding.build != Build::sanitized_properties && finding.toolchain().language != "Java";
}

// As statements for the test's own process.
std::string limit_for(const Finding& finding) {
  const auto limit = [](const char* resource, std::size_t bytes) {
    return fmt::format(
        "    const rlimit its_limit = {{{0}, {0}}};\n"
        "    if (__asan_init == nullptr) setrlimit({1}, &its_limit);\n",
        bytes, resource);
  };
  if (needs_limit_on(FailureKind::stack_overflow, finding))
    return limit("RLIMIT_STACK", judge_stack_bytes);
  if (needs_limit_on(FailureKind::memory, finding)) return limit("RLIMIT_DATA", judge_memory_bytes);
  return finding.failure.kind == FailureKind::endless_loop
             ? fmt::format("    alarm({});\n", seconds_for_a_hang)
             : "";
}

std::string shell_limit_for(const Finding& finding) {
  constexpr std::size_t kilobyte = 1024;
  if (needs_limit_on(FailureKind::stack_overflow, finding))
    return fmt::format("ulimit -s {} && ", judge_stack_bytes / kilobyte);
  return needs_limit_on(FailureKind::memory, finding)
             ? fmt::format("ulimit -d {} && ", judge_memory_bytes / kilobyte)
             : "";
}

std::string test_by_calls(const Finding& finding, const std::string& name, std::string comment) {
  const FailureKind kind = finding.failure.kind;
  const bool is_plain = finding.input.size() == 1 &&
                        (kind == FailureKind::wrong_answer || kind == FailureKind::broken_property);
  const std::string limit = limit_for(finding);
  std::string includes = limit.empty() ? "" : "#include <sys/resource.h>\n#include <unistd.h>\n";
  const char* declarations = contains(limit, "__asan_init") ? declaration_of_asan : "";
  if (shows_answers(finding.build)) {
    comment +=
        "// Paste it below the declaration of " + printable(finding.origin.answer_function) + ".\n";
  } else {
    comment += "// Paste it into the file of your properties.\n";
    includes += "\n#include <pincheck/properties.hpp>\n";
  }
  if (const std::string flags = finding.toolchain().flags; !flags.empty())
    comment += "// It failed when built with " + printable(flags) + ".\n";
  return fmt::format(
      test_of_a_function, fmt::arg("comment", comment), fmt::arg("name", name),
      fmt::arg("includes", includes), fmt::arg("declarations", declarations),
      fmt::arg("boards", initializers_of(finding.input)),
      fmt::arg("checks", is_plain ? checks_of(finding, "  ")
                                  : fmt::format(checks_in_a_process, fmt::arg("limit", limit),
                                                fmt::arg("checks", checks_of(finding, "    ")))));
}

}  // namespace

std::optional<std::string> regression_test_of(const Finding& finding) {
  // A cost means nothing without its baseline, and only pincheck's own engines can break a law.
  if (finding.build == Build::compared || finding.failure.kind == FailureKind::broken_law)
    return std::nullopt;
  const std::string name = "Input" + hex_digits(fingerprint(finding.input), 8);
  const std::string comment =
      "// " + printable(headline_of(finding).english()) + '\n' + comments_on_habits(finding);
  if (!finding.origin.how_to_run) return test_by_calls(finding, name, comment);
  const auto [building, running] = finding.origin.how_to_run(finding.build);
  const std::string command =
      fmt::format("{}{}timeout {} {}", building.empty() ? "" : building + " && ",
                  shell_limit_for(finding), seconds_for_a_hang, running);
  const std::string expected = expected_output(finding.answers);
  return fmt::format(test_of_a_program, fmt::arg("comment", comment), fmt::arg("name", name),
                     fmt::arg("command", string_literal_of(command)),
                     fmt::arg("input", finding.input_text()),
                     fmt::arg("expected", trimmed(expected)));
}

}  // namespace pincheck

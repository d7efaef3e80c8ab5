#include "harness/findings/report/finding_folder.hpp"

#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "harness/findings/report/explanation.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/findings/report/matters.hpp"
#include "harness/findings/report/regression_test.hpp"
#include "harness/findings/report/replay.hpp"
#include "harness/findings/report/svg.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A report must fit two screens. Its folder has the rest.
constexpr std::size_t max_quoted_lines = 14;
constexpr std::size_t max_listed_events = 8;
constexpr std::size_t max_log_lines = 8;
constexpr std::size_t max_replayed_bytes = 400;
constexpr std::size_t max_drawn_rules_in_a_report = 1;
// In a terminal.
constexpr std::size_t max_drawn_rules = 3;
constexpr std::size_t max_typed_bytes = 24'000;

std::vector<std::string> last_words_on(const Finding& finding) {
  Sentences notes = notes_of(finding);
  notes.insert(notes.end(), finding.remarks.begin(), finding.remarks.end());
  return in_english(notes);
}

std::string rules_as_text(const Finding& finding, const DrawingStyle& style) {
  std::string text;
  std::size_t drawn = 0;
  for (const BrokenRule& rule : broken_rules_of(finding)) {
    text += "Broken rule: " + rule.sentence.english() + '\n';
    const std::vector<Scene> scenes = scenes_of(rule);
    if (!scenes.empty() && ++drawn <= max_drawn_rules)
      text += draw(scenes, style) + describe_example(rule).english() + '\n';
    text += '\n';
  }
  return text;
}

std::string rules_as_markdown(const Finding& finding) {
  std::string text;
  std::size_t drawn = 0;
  for (const BrokenRule& rule : broken_rules_of(finding)) {
    text += "\n## Broken rule: " + rule.name + "\n\n" + markdown_escaped(rule.sentence.english());
    const std::vector<Scene> scenes = scenes_of(rule);
    const bool is_drawn = !scenes.empty() && ++drawn <= max_drawn_rules_in_a_report;
    text += is_drawn
                ? ' ' + describe_example(rule).english() + "\n\n" + markdown_block(draw(scenes, {}))
                : "\n";
  }
  return text;
}

std::string as_a_list(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) text += "- " + markdown_escaped(line) + '\n';
  return text;
}

std::string input_and_output(const Finding& finding) {
  const std::string input = finding.input_text();
  std::string text = "\n## Input\n\n";
  if (lines_of(input).size() <= max_quoted_lines) {
    const std::string expected = expected_output(finding.answers);
    text += markdown_block(input) + "\nExpected: `" +
            replaced(std::string(trimmed(expected)), "\n", "`, `") + "`.";
  } else {
    text += "It is in `input.txt`, and its answers are in `expected.txt`.";
  }
  const Failure& failure = finding.failure;
  if (failure.actual && !failure.start) {
    text += fmt::format(" Actual: `{}`.",
                        trimmed(answer_line(finding.failing_case() + 1, failure.actual->score)));
  }
  if (!finding.explanation.matters.passing.empty())
    text += " The one that passes is `passing.txt`.";
  if (failure.log.empty()) return text + '\n';
  return text + "\n\n## What it printed\n\n" +
         markdown_block(trimmed(first_lines(failure.log, max_log_lines)));
}

std::string how_to_replay(const Finding& finding) {
  const std::optional<std::string> command = replay_with_boards(finding, max_replayed_bytes);
  const std::string toolchain = describe(finding.toolchain());
  const std::string& commit = finding.origin.commit;
  return fmt::format("\n## Replay\n\n{}{}\nOn another machine, put in your own paths{}.\n{}{}",
                     command ? "" : "In this folder:\n\n",
                     markdown_block(command.value_or(replay_of_file(finding, "input.txt"))),
                     finding.origin.words.empty() ? "" : " of pincheck and of the subject",
                     toolchain.empty() ? "" : "Built as: " + markdown_escaped(toolchain) + ".\n",
                     commit.empty() ? "" : "The subject's commit: " + commit + ".\n");
}

std::string report_on(const Finding& finding, std::span<const Scene> pictures) {
  std::string text = fmt::format("# {}\n\n{}\n\n{}", verdict_of(finding).english(),
                                 markdown_escaped(headline_of(finding).english()),
                                 as_a_list(last_words_on(finding)));
  if (const Sentences matters = what_matters_in(finding); !matters.empty())
    text += "\n## " + say("matters.heading").english() + "\n\n" + as_a_list(in_english(matters));

  const Scene& scene = pictures.front();
  text += fmt::format("\n## {}\n\n{}. {}\n\n", scene.start ? "The game by the rules" : "The board",
                      scene.title.english(),
                      markdown_escaped(joined(in_english(captions_of(finding, scene)), " ")));
  const bool has_events = scene.start && scene.board.size() <= max_small_board;
  // The case just before is mostly the one that has left something behind.
  std::vector<Scene> drawn = earlier_scenes_of(finding);
  if (drawn.size() > 1) drawn.erase(drawn.begin());
  drawn.insert(drawn.end(), pictures.begin(), pictures.end());
  text += markdown_block(draw(drawn, {}) + legend({}) +
                         (has_events ? "\n\nscore\n" + list_events(scene, max_listed_events) : ""));
  text += input_and_output(finding);
  text += rules_as_markdown(finding);
  text += how_to_replay(finding);
  return text + fmt::format("\npincheck {}{}; minimized in {}.\n", version(),
                            finding.seed ? fmt::format(", seed {}", *finding.seed) : "",
                            counted(finding.calls, "call"));
}

}  // namespace

std::string expected_output(std::span<const Best> answers) {
  std::string text;
  for (std::size_t index = 0; index < answers.size(); ++index)
    text += answer_line(index + 1, answers[index].score);
  return text;
}

std::string announce(const Finding& finding, const fs::path& folder, const DrawingStyle& style) {
  const fs::path input = input_file_of(folder);
  const bool has_these_boards = finding.is_replay || read_if_present(input) == finding.input_text();
  // A command under a picture must run that picture's boards.
  const std::optional<std::string> replay = has_these_boards
                                                ? replay_of_file(finding, input)
                                                : replay_with_boards(finding, max_typed_bytes);
  return fmt::format("{}\n{} in {}\n{}", summarize(finding, style),
                     has_these_boards ? "Saved" : "The same fault is saved",
                     printable(folder.string()), replay ? "Replay:  " + *replay + '\n' : "");
}

std::string to_markdown(const Finding& finding) { return report_on(finding, pictures_of(finding)); }

std::string summarize(const Finding& finding, const DrawingStyle& style) {
  const std::string headline = printable(headline_of(finding).english());
  std::string text = (style.has_colour ? "\x1B[1;31m" + headline + "\x1B[0m" : headline) + "\n\n";
  const std::vector<Scene> earlier = earlier_scenes_of(finding);
  const std::vector<Scene> pictures = pictures_of(finding);
  const auto add_case = [&](std::span<const Scene> views) {
    if (!earlier.empty() && views.size() == 1) text += views.front().title.english() + ".\n";
    text += draw(views, style);
  };
  for (const Scene& scene : earlier) add_case({&scene, 1});
  add_case(pictures);
  for (const std::string& line : in_english(captions_of(finding, pictures.front())))
    text += printable(line) + '\n';
  if (const Sentences matters = what_matters_in(finding); !matters.empty()) {
    text += '\n' + say("matters.heading").english() + ":\n";
    for (const std::string& line : in_english(matters)) text += "- " + printable(line) + '\n';
  }
  text += '\n' + rules_as_text(finding, style);
  if (!finding.failure.log.empty())
    text += printable_lines(first_lines(finding.failure.log, max_log_lines)) + '\n';
  for (const std::string& note : last_words_on(finding)) text += printable(note) + '\n';
  return text;
}

FolderContents files_of(const Finding& finding, const fs::path& folder) {
  const std::vector<Scene> pictures = pictures_of(finding);
  std::vector<Scene> panels = earlier_scenes_of(finding);
  panels.insert(panels.end(), pictures.begin(), pictures.end());
  FolderContents files{{"input.txt", finding.input_text()},
                       {"expected.txt", expected_output(finding.answers)},
                       {"original.txt", to_text(finding.original, finding.layout)},
                       {"board.svg", to_svg(panels)},
                       {"report.md", report_on(finding, pictures)},
                       {"finding.json", to_text(to_json(finding, folder))}};
  if (const Input& passing = finding.explanation.matters.passing; !passing.empty())
    files[passing_file] = to_text(passing, finding.layout);
  if (const std::optional<std::string> test = regression_test_of(finding))
    files[regression_test_file] = *test;
  return files;
}

}  // namespace pincheck

#include "harness/findings/report/finding_folder.hpp"

#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "harness/findings/report/explanation.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/findings/report/replay.hpp"
#include "harness/findings/report/svg.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A report must fit into an issue, whose limit is 65,536 characters.
constexpr std::size_t max_quoted_input_bytes = 24'000;
constexpr std::size_t max_replayed_bytes = 1000;
constexpr std::size_t max_listed_events = 30;
constexpr std::size_t max_log_lines = 40;
constexpr int max_drawn_overflow_size = 10;
// In a terminal. The report has the rest.
constexpr std::size_t max_drawn_rules = 3;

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
  for (const BrokenRule& rule : broken_rules_of(finding)) {
    text += "\n## Broken rule: " + rule.name + "\n\n" + markdown_escaped(rule.sentence.english()) +
            '\n';
    if (const std::vector<Scene> scenes = scenes_of(rule); !scenes.empty()) {
      text += fmt::format("\n{}\n{}\n\n{}", markdown_block(draw(scenes, {})),
                          describe_example(rule).english(),
                          markdown_block(to_text(std::span(rule.example))));
    }
  }
  return text;
}

std::string expected_and_actual(const Finding& finding) {
  std::string text =
      "## Expected\n\n" + markdown_block(first_lines(expected_output(finding.answers), 60));
  const Failure& failure = finding.failure;
  if (failure.actual && !failure.start) {
    text += "\n## Actual\n\n" +
            markdown_block(answer_line(finding.failing_case() + 1, failure.actual->score));
  } else if (failure.actual) {
    text += fmt::format("\n## Actual\n\nThe game from {} is given {}, not {}.\n",
                        in_words(*failure.start).english(), counted(failure.actual->score, "point"),
                        failure.expected->score);
  }
  if (!failure.log.empty())
    text += "\n## What it printed\n\n" + markdown_block(first_lines(failure.log, max_log_lines));
  return text;
}

std::string how_to_replay(const Finding& finding) {
  const std::optional<std::string> command = replay_with_boards(finding, max_replayed_bytes);
  const std::string toolchain = describe(finding.toolchain());
  return fmt::format("\n## Replay\n\n{}{}\nOn another machine, put in your own paths{}.\n{}",
                     command ? "" : "In this folder:\n\n",
                     markdown_block(command.value_or(replay_of_file(finding, "input.txt"))),
                     finding.origin.words.empty() ? "" : " of pincheck and of the subject",
                     toolchain.empty() ? "" : "\nBuilt as: " + markdown_escaped(toolchain) + '\n');
}

std::string report_on(const Finding& finding, std::span<const Scene> scenes) {
  std::string text = fmt::format("# {}\n\n{}\n\n", verdict_of(finding).english(),
                                 markdown_escaped(headline_of(finding).english()));
  for (const std::string& note : last_words_on(finding))
    text += "- " + markdown_escaped(note) + '\n';

  const std::string input = finding.input_text();
  text += "\n## Input\n\n";
  text += input.size() <= max_quoted_input_bytes ? markdown_block(input)
                                                 : "It is too long to quote: see `input.txt`.\n";
  text += '\n' + expected_and_actual(finding);

  const Scene& scene = scenes.front();
  text += fmt::format("\n## {}\n\n{}. {}\n\n", scene.start ? "The game by the rules" : "The board",
                      scene.title.english(),
                      markdown_escaped(joined(in_english(captions_of(finding, scenes)), " ")));
  text += markdown_block(draw(scenes, {}) + legend({}));
  if (scene.start) text += '\n' + markdown_block("score\n" + list_events(scene, max_listed_events));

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
  const std::optional<std::string> replay =
      has_these_boards ? replay_of_file(finding, input)
                       : replay_with_boards(finding, max_quoted_input_bytes);
  return fmt::format("{}\n{} in {}\n{}", summarize(finding, style),
                     has_these_boards ? "Saved" : "The same fault is saved",
                     printable(folder.string()), replay ? "Replay:  " + *replay + '\n' : "");
}

std::string to_markdown(const Finding& finding) { return report_on(finding, scenes_of(finding)); }

std::string summarize(const Finding& finding, const DrawingStyle& style) {
  const std::string headline = printable(headline_of(finding).english());
  std::string text = (style.has_colour ? "\x1B[1;31m" + headline + "\x1B[0m" : headline) + "\n\n";
  const std::vector<Scene> earlier = earlier_scenes_of(finding);
  const std::vector<Scene> scenes = scenes_of(finding);
  const auto add_case = [&](std::span<const Scene> views) {
    const Scene& scene = views.front();
    // What matters about a stack overflow is the length of the game, not its thousands of pieces.
    if (finding.failure.kind == FailureKind::stack_overflow &&
        scene.board.size() > max_drawn_overflow_size) {
      text += fmt::format("A game on the {0}×{0} board in input.txt takes {1}.\n",
                          scene.board.size(), counted(scene.trace.size(), "step"));
      return;
    }
    if (!earlier.empty() && views.size() == 1) text += scene.title.english() + ".\n";
    text += draw(views, style);
  };
  for (const Scene& scene : earlier) add_case({&scene, 1});
  add_case(scenes);
  for (const std::string& line : in_english(captions_of(finding, scenes)))
    text += printable(line) + '\n';
  text += '\n' + rules_as_text(finding, style);
  if (!finding.failure.log.empty())
    text += printable_lines(first_lines(finding.failure.log, 8)) + '\n';
  for (const std::string& note : last_words_on(finding)) text += printable(note) + '\n';
  return text;
}

FolderContents files_of(const Finding& finding, const fs::path& folder) {
  const std::vector<Scene> scenes = scenes_of(finding);
  std::vector<Scene> panels = earlier_scenes_of(finding);
  panels.insert(panels.end(), scenes.begin(), scenes.end());
  return {{"input.txt", finding.input_text()},
          {"expected.txt", expected_output(finding.answers)},
          {"original.txt", to_text(finding.original, finding.layout)},
          {"board.svg", to_svg(panels)},
          {"report.md", report_on(finding, scenes)},
          {"finding.json", to_text(to_json(finding, folder))}};
}

}  // namespace pincheck

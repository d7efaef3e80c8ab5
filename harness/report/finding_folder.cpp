#include "harness/report/finding_folder.hpp"

#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "harness/report/json.hpp"
#include "harness/report/svg.hpp"
#include "harness/search/minimizer/order.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A report must fit into an issue, whose limit is 65,536 characters.
constexpr std::size_t max_quoted_input_bytes = 24'000;
constexpr std::size_t max_listed_events = 30;
constexpr std::size_t max_log_lines = 40;
constexpr int max_drawn_overflow_size = 10;

std::vector<std::string> notes_of(const Finding& finding) {
  std::vector<std::string> notes;
  if (finding.divergence) notes.push_back(*finding.divergence);
  if (finding.diagnosis) notes.push_back("It " + *finding.diagnosis + '.');
  for (std::string& claim : claims_of(finding)) notes.push_back(std::move(claim));
  notes.insert(notes.end(), finding.remarks.begin(), finding.remarks.end());
  return notes;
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
                        describe(*failure.start), counted(failure.actual->score, "point"),
                        failure.expected->score);
  }
  if (!failure.log.empty())
    text += "\n## What it printed\n\n" + markdown_block(first_lines(failure.log, max_log_lines));
  return text;
}

std::string to_markdown(const Finding& finding, std::span<const Scene> scenes,
                        const fs::path& folder) {
  std::string text =
      fmt::format("# {}\n\n{}\n\n", verdict_of(finding), markdown_escaped(headline_of(finding)));
  for (const std::string& note : notes_of(finding)) text += "- " + markdown_escaped(note) + '\n';

  const std::string input = to_text(std::span(finding.input));
  text += "\n## Input\n\n";
  text += input.size() <= max_quoted_input_bytes ? markdown_block(input)
                                                 : "It is too long to quote: see `input.txt`.\n";
  text += '\n' + expected_and_actual(finding);

  const Scene& scene = scenes.back();
  text +=
      fmt::format("\n## The game by the rules\n\n{}. {}\n\n", scene.title, describe_game(scene));
  text += markdown_block(draw(scene, {}) + legend({}));
  if (scene.start) text += '\n' + markdown_block("score\n" + list_events(scene, max_listed_events));

  text += "\n## Replay\n\n" + markdown_block(command_for(finding.replay, folder / "input.txt"));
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
  return fmt::format("{}\nSaved in {}\nReplay:  {}\n", summarize(finding, style),
                     printable(folder.string()), command_for(finding.replay, folder / "input.txt"));
}

std::string summarize(const Finding& finding, const DrawingStyle& style) {
  const std::string headline = printable(headline_of(finding));
  std::string text = (style.has_colour ? "\x1B[1;31m" + headline + "\x1B[0m" : headline) + "\n\n";
  const std::vector<Scene> scenes = scenes_of(finding);
  for (const Scene& scene : scenes) {
    // What matters about a stack overflow is the length of the game, not its thousands of pieces.
    if (finding.failure.kind == FailureKind::stack_overflow &&
        scene.board.size() > max_drawn_overflow_size) {
      text += fmt::format("A game on the {0}×{0} board in input.txt takes {1}.\n",
                          scene.board.size(), counted(scene.trace.size(), "step"));
      continue;
    }
    if (scenes.size() > 1) text += scene.title + ".\n";
    text += draw(scene, style);
  }
  text += describe_game(scenes.back()) + "\n\n";
  if (!finding.failure.log.empty())
    text += printable_lines(first_lines(finding.failure.log, 8)) + '\n';
  for (const std::string& note : notes_of(finding)) text += printable(note) + '\n';
  return text;
}

fs::path save_finding(const Finding& finding, const fs::path& out) {
  const std::vector<Scene> scenes = scenes_of(finding);
  const std::string name =
      fmt::format("{}-{}", name_of(finding.failure.kind),
                  hex_digits(hash_bytes(finding.subject, fingerprint(finding.input)), 8));
  FolderContents contents{{"input.txt", to_text(std::span(finding.input))},
                          {"expected.txt", expected_output(finding.answers)},
                          {"original.txt", to_text(std::span(finding.original))},
                          {"board.svg", to_svg(scenes)}};
  for (int copy = 1;; ++copy) {
    fs::path folder = out / (copy == 1 ? name : fmt::format("{}-{}", name, copy));
    contents["report.md"] = to_markdown(finding, scenes, folder);
    contents["finding.json"] = to_text(to_json(finding, folder));
    if (publish_folder(folder, contents)) return folder;
  }
}

}  // namespace pincheck

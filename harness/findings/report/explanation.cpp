#include "harness/findings/report/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "support/text.hpp"

namespace pincheck {
namespace {

using How = WrongGame::How;
using pincheck::describe;

constexpr std::size_t max_drawn_cases = 2;

// The index of the first step that differs.
std::optional<std::size_t> parting_of(const reference::Trace& trace, const Path& path) {
  const auto [ours, theirs] = std::ranges::mismatch(trace, path, {}, &reference::Step::after);
  if (path.empty() || (ours == trace.end() && theirs == path.end())) return std::nullopt;
  return ours - trace.begin();
}

// A place further out than the wall is given as it is, since that is then the mistake.
std::string describe(const reference::Ball& ball, const Board& board) {
  const auto [row, column] = ball.position;
  const Position nearest{std::clamp(row, 0, board.size() - 1),
                         std::clamp(column, 0, board.size() - 1)};
  const bool is_at_wall = std::abs(row - nearest.row) + std::abs(column - nearest.column) == 1;
  return fmt::format("at {}{} with {}", is_at_wall ? "the wall beside " : "",
                     describe(Start{is_at_wall ? nearest : ball.position, ball.heading}),
                     counted(ball.score, "point"));
}

Scene its_own_scene(const Board& board, const WrongGame& game) {
  Scene scene(board, game.start, game.path, "What it does");
  scene.caption = game.how == How::never_ends ? "Its ball never stops."
                  : game.how == How::breaks_down
                      ? "It breaks down on the way."
                      : fmt::format("Its ball scores {}.", scene.score());
  return scene;
}

}  // namespace

std::vector<Scene> scenes_of(const Board& board, const std::optional<WrongGame>& game,
                             std::string title) {
  if (!game || game->how == How::false_start) {
    std::vector<Scene> scenes{Scene(board, std::nullopt, std::move(title))};
    if (game && !game->path.empty()) scenes.push_back(its_own_scene(board, *game));
    return scenes;
  }
  Scene right(board, game->start, std::move(title));
  const std::optional<std::size_t> step = parting_of(right.trace, game->path);
  if (!step) return {right};
  Scene wrong = its_own_scene(board, *game);
  // If one game is over, they part where it ends.
  const std::size_t last_shared = std::min(right.trace.size(), wrong.trace.size()) - 1;
  right.parting = wrong.parting = right.trace[std::min(*step, last_shared)].entered;
  return {right, wrong};
}

std::string describe(const WrongGame& game, const std::string& subject) {
  constexpr std::array<std::string_view, wrong_game_names.size()> deeds{
      "scores it wrongly", "never plays it",    "scores it too low, or never plays it",
      "never finishes it", "breaks down in it", "plays it, though it starts on a piece"};
  return fmt::format("The game from {} is to blame: {} {}.", describe(game.start), subject,
                     deeds[static_cast<std::size_t>(game.how)]);
}

std::optional<std::string> divergence_of(const Finding& finding) {
  if (!finding.explanation.wrong_game || finding.explanation.wrong_game->how == How::false_start)
    return std::nullopt;
  const Path& path = finding.explanation.wrong_game->path;
  const Board& board = finding.input[finding.failing_case()];
  const reference::Trace trace = reference::trace(board, finding.explanation.wrong_game->start);
  const std::optional<std::size_t> step = parting_of(trace, path);
  if (!step) return std::nullopt;
  if (*step == trace.size())
    return fmt::format("The game ends with step {}, but {} plays on.", *step, finding.subject);
  return fmt::format(
      "After step {} the ball is {}; {} {}.", *step + 1, describe(trace[*step].after, board),
      finding.subject,
      *step == path.size() ? "has stopped before that" : "has it " + describe(path[*step], board));
}

std::string describe_example(const BrokenRule& rule) {
  const FailureKind* breakdown = std::get_if<FailureKind>(&rule.reply);
  return fmt::format("The answer to {} is {}; yours {}.",
                     rule.example.size() == 1
                         ? "this board"
                         : "the last of " + counted(rule.example.size(), "case"),
                     rule.answer,
                     breakdown == nullptr ? fmt::format("is {}", std::get<0>(rule.reply))
                     : *breakdown == FailureKind::endless_loop ? "does not finish"
                                                               : "breaks down");
}

std::vector<Scene> scenes_of(const BrokenRule& rule) {
  if (rule.example.size() == 1) return scenes_of(rule.example[0], rule.game, "By the rules");
  std::vector<Scene> scenes;
  for (const Board& board : rule.example) {
    if (rule.example.size() > max_drawn_cases) break;
    scenes.emplace_back(board, std::nullopt, fmt::format("Case {}", scenes.size() + 1));
  }
  return scenes;
}

std::string describe_other_rules(const RuleReport& report) {
  std::vector<std::string> sound;
  sound.reserve(report.sound.size());
  for (const SoundRules& rules : report.sound)
    sound.push_back(rules.extent == SoundRules::Extent::all
                        ? rules.topic
                        : (rules.extent == SoundRules::Extent::most ? "most of " : "the rest of ") +
                              rules.topic);
  std::string text =
      fmt::format("Asked about each rule on {}.", counted(report.boards, "tiny board"));
  if (!sound.empty()) text += " Sound: " + joined(sound, ", ") + '.';
  if (!report.undecided.empty()) text += " Undecided: " + joined(report.undecided, ", ") + '.';
  if (report.unexplained > 0)
    text += fmt::format(" No one rule explains {}.", counted(report.unexplained, "wrong answer"));
  return text;
}

}  // namespace pincheck

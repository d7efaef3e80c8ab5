#include "harness/findings/report/explanation.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/text.hpp"

namespace pincheck {
namespace {

using How = WrongGame::How;

constexpr std::size_t max_drawn_cases = 2;

// The index of the first step that differs.
std::optional<std::size_t> parting_of(const reference::Trace& trace, const Path& path) {
  const auto [ours, theirs] = std::ranges::mismatch(trace, path, {}, &reference::Step::after);
  if (path.empty() || (ours == trace.end() && theirs == path.end())) return std::nullopt;
  return ours - trace.begin();
}

bool differs_only_in_score(const reference::Trace& trace, const Path& path) {
  return std::ranges::equal(trace, path, [](const reference::Step& step, reference::Ball ball) {
    ball.score = step.after.score;
    return ball == step.after;
  });
}

// A place further out than the wall is given as it is, since that is then the mistake.
Sentence describe_ball(const reference::Ball& ball, const Board& board) {
  const auto [row, column] = ball.position;
  const Position nearest{std::clamp(row, 0, board.size() - 1),
                         std::clamp(column, 0, board.size() - 1)};
  const bool is_at_wall = std::abs(row - nearest.row) + std::abs(column - nearest.column) == 1;
  return say(is_at_wall ? "parting.at-wall" : "parting.at-cell",
             in_words(Start{is_at_wall ? nearest : ball.position, ball.heading}),
             grouped(ball.score));
}

Scene its_own_scene(const Board& board, const WrongGame& game) {
  Scene scene(board, game.start, game.path, say("scene.subject"));
  scene.caption = game.how == How::never_ends    ? say("scene.never-stops")
                  : game.how == How::breaks_down ? say("scene.crashes")
                                                 : say("scene.scores", scene.score());
  return scene;
}

}  // namespace

std::vector<Scene> scenes_of(const Board& board, const std::optional<WrongGame>& game,
                             Sentence title) {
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
  right.marks = wrong.marks = {right.trace[std::min(*step, last_shared)].entered};
  if (differs_only_in_score(right.trace, game->path)) return {right};
  return {right, wrong};
}

Sentence describe(const WrongGame& game, const std::string& subject) {
  return say("blame.game", in_words(game.start), subject,
             say("blame." + std::string(wrong_game_names[static_cast<std::size_t>(game.how)])));
}

std::optional<Sentence> divergence_of(const Finding& finding) {
  if (!finding.explanation.wrong_game || finding.explanation.wrong_game->how == How::false_start)
    return std::nullopt;
  const Path& path = finding.explanation.wrong_game->path;
  const Board& board = finding.input[finding.failing_case()];
  const reference::Trace trace = reference::trace(board, finding.explanation.wrong_game->start);
  const std::optional<std::size_t> step = parting_of(trace, path);
  if (!step) return std::nullopt;
  if (*step == trace.size()) return say("parting.plays-on", *step, finding.subject);
  const Sentence ball = describe_ball(trace[*step].after, board);
  if (differs_only_in_score(trace, path))
    return say("parting.counts", *step + 1, ball, finding.subject, path[*step].score);
  if (*step == path.size()) return say("parting.stops", *step + 1, ball, finding.subject);
  return say("parting.differs", *step + 1, ball, finding.subject,
             describe_ball(path[*step], board));
}

Sentence describe_example(const BrokenRule& rule) {
  const Sentence cases =
      say(rule.example.size() == 1 ? "example.board" : "example.last-case", rule.example.size());
  if (const auto* given = std::get_if<long long>(&rule.reply))
    return say("example.wrong", cases, rule.answer, *given);
  if (rule.reply == Reply(FailureKind::wrong_answer))
    return say("example.wrong-game", cases, rule.answer);
  return say(rule.reply == Reply(FailureKind::endless_loop) ? "example.hangs" : "example.crashes",
             cases, rule.answer);
}

std::vector<Scene> scenes_of(const BrokenRule& rule) {
  if (rule.example.size() == 1) return scenes_of(rule.example[0], rule.game, say("scene.rules"));
  std::vector<Scene> scenes;
  for (const Board& board : rule.example) {
    if (rule.example.size() > max_drawn_cases) break;
    scenes.emplace_back(board, std::nullopt, say("scene.case", scenes.size() + 1));
  }
  return scenes;
}

Sentence describe_other_rules(const RuleReport& report) {
  Sentences sound;
  for (const auto& [topic, extent, names] : report.sound) {
    using enum SoundRules::Extent;
    sound.push_back(extent == all ? topic : say(extent == most ? "rule.most" : "rule.rest", topic));
  }
  Sentences line{say("rule.asked", grouped(report.boards))};
  if (!sound.empty()) line.push_back(say("rule.sound", listed(sound)));
  if (!report.undecided.empty()) line.push_back(say("rule.undecided", listed(report.undecided)));
  if (report.unexplained > 0) line.push_back(say("rule.unexplained", grouped(report.unexplained)));
  return listed(line, "list.space");
}

}  // namespace pincheck

#include "harness/findings/report/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference/geometry.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

using reference::Event;

// Two of them fit a terminal side by side.
constexpr int close_up_size = 7;

std::string describe_step(const reference::Step& step, const Board& board) {
  const std::string place = describe(step.entered);
  const auto leaving = name_of(step.after.heading);
  const int score = step.after.score;
  switch (step.event) {
    case Event::hit_wall: return fmt::format("{:>5}  the wall sends it back {}", score, leaving);
    case Event::hit_slope:
      return fmt::format("{:>5}  block {} at {} turns it {}", score, number_of(board[step.entered]),
                         place, leaving);
    case Event::hit_flat_face:
      return fmt::format("{:>5}  block {} at {} sends it back {}", score,
                         number_of(board[step.entered]), place, leaving);
    case Event::teleported:
      return fmt::format("       wormhole {} at {} moves it to {}", number_of(board[step.entered]),
                         place, describe(step.after.position));
    case Event::swallowed: return "  end  the black hole at " + place + " swallows it";
    default: return "  end  it is back at its start, " + place;
  }
}

Event event_of(const Board& board, const reference::Step& step) {
  if (!board.contains(step.entered)) return Event::hit_wall;
  if (is_wormhole(board[step.entered]) && step.after.position != step.entered)
    return Event::teleported;
  if (!is_block(board[step.entered])) return Event::rolled;
  return step.after.heading == reference::opposite(step.arrival) ? Event::hit_flat_face
                                                                 : Event::hit_slope;
}

}  // namespace

Scene::Scene(Board shown, std::optional<Start> game, Sentence its_title)
    : board(std::move(shown)), start(game), title(std::move(its_title)) {
  if (start) trace = reference::trace(board, *start);
}

Scene::Scene(Board shown, Start game, const Path& path, Sentence its_title)
    : board(std::move(shown)), start(game), title(std::move(its_title)) {
  reference::Ball ball{game.position, game.heading};
  for (const reference::Ball& after : path) {
    reference::Step& step = trace.emplace_back();
    step = {.entered = reference::ahead(ball.position, ball.heading),
            .arrival = ball.heading,
            .after = after};
    step.event = event_of(board, step);
    ball = after;
  }
  if (trace.empty() || !board.contains(ball.position) || trace.back().event != Event::rolled)
    return;
  if (ball.position == game.position) trace.back().event = Event::came_home;
  if (board[ball.position] == Tile::black_hole) trace.back().event = Event::swallowed;
}

Position Scene::corner_of_view(int view_size) const {
  const int last = std::max(0, board.size() - view_size);
  const Position middle = centre.value_or(start ? start->position : Position{});
  return {std::clamp(middle.row - view_size / 2, 0, last),
          std::clamp(middle.column - view_size / 2, 0, last)};
}

Scene Scene::close_up(Position around) const {
  Scene part = *this;
  part.centre = around;
  return part;
}

int Scene::view_size(int room) const {
  return std::min({board.size(), room, centre ? close_up_size : room});
}

Sentence describe_game(const Scene& scene) {
  if (scene.caption) return *scene.caption;
  if (!scene.start && !scene.board.is_full()) return {};
  if (!scene.start) return say("scene.no-game");
  return say(scene.trace.back().event == Event::swallowed ? "scene.falls" : "scene.returns",
             in_words(*scene.start), scene.score());
}

std::string list_events(const Scene& scene, std::size_t max_lines) {
  reference::Trace events = scene.trace;
  std::erase_if(events, [](const reference::Step& step) { return step.event == Event::rolled; });
  const std::size_t skipped = events.size() - std::min(events.size(), max_lines);
  std::string text;
  for (std::size_t index = 0; index < events.size(); ++index) {
    if (skipped > 0 && index == max_lines / 2) {
      text += fmt::format("  ...  {} left out\n", counted(skipped, "event"));
      index += skipped;
    }
    text += describe_step(events[index], scene.board) + '\n';
  }
  return text;
}

}  // namespace pincheck

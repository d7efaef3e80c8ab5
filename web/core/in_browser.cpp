#include "web/core/in_browser.hpp"

#include <algorithm>

#include "engine/solver.hpp"
#include "support/text.hpp"

namespace pincheck::web {
namespace {

constexpr std::string_view marker = "pincheck: browser: ";

// A right solution may make some calls for each step of a game, on top of one for each start.
constexpr long calls_for_a_step = 8;
constexpr long other_calls = 100;

long deepest_right_recursion(const Board& board) {
  Outcomes outcomes;
  engine::Solver().play_all(board, outcomes);
  const long steps = std::ranges::max(outcomes.entries(), {}, &Outcome::steps).steps;
  return other_calls + std::ssize(outcomes.entries()) + calls_for_a_step * steps;
}

// What Chromium, Firefox, libc++ and runtime/support.c say when they stop a program.
Sentence cause_from(const std::string& words) {
  constexpr std::pair<std::string_view, const char*> causes[]{
      {"memory access out of bounds", "cause.address"},
      {"index out of bounds", "cause.address"},
      {"divide by zero", "cause.division"},
      {"remainder by zero", "cause.division"},
      {"integer divide by zero", "cause.division"},
      {"divide result unrepresentable", "cause.quotient"},
      {"integer overflow", "cause.quotient"},
      {"null function", "cause.function"},
      {"indirect call", "cause.function"},
      {"null pointer", "cause.null"},
      {"unreachable", "cause.abort"},
      {"missing return", "cause.no-return"}};
  for (const auto& [beginning, id] : causes) {
    if (words.starts_with(beginning)) return say(id);
  }
  if (const auto type = after(words, " out of bounds for type "); !type.empty())
    return say("cause.index", before(after(words, "index "), " "), type);
  if (const auto empty = after(words, " called on an empty "); !empty.empty())
    return say("cause.empty", before(words, " "), empty);
  return words.ends_with("] index out of bounds") ? say("cause.container", before(words, " "))
                                                  : Sentence(words);
}

}  // namespace

Run InBrowser::run(std::span<const Board> cases, const Limits& limits) {
  Run run = Decorator::run(cases, limits);
  Failure* failure = std::get_if<Failure>(&run.ending);
  if (failure == nullptr) return run;
  if (catches_ && failure->detail.has("cause.uncaught")) {
    run.ending = Inconclusive{say("browser.catch")};
  } else if (failure->log.starts_with(marker)) {
    const std::string_view cause = lines_of(failure->log)[0].substr(marker.size());
    const std::string id(before(cause, " "));
    const std::string argument(after(cause, " "));
    const std::span unanswered = cases.subspan(std::min(run.answers.size(), cases.size() - 1));
    run.ending = id == "deep" ? verdict_on_depth(unanswered, std::stol(argument))
                              : Inconclusive{say(id, argument)};
  } else if (contains(failure->log, ": runtime error: ")) {
    failure->detail = failure->detail.with_texts(cause_from);
  }
  return run;
}

// Only a depth that no game on the board can explain is the solution's fault. If it holds its
// answers back, it may be at any of the cases; it may also recurse from case to case.
Verdict InBrowser::verdict_on_depth(std::span<const Board> unanswered, long frames) {
  const auto is_too_deep_for = [&](const Board& board) {
    return frames > deepest_right_recursion(board) + std::ssize(unanswered);
  };
  if (std::ranges::all_of(unanswered, is_too_deep_for)) {
    return Failure{.kind = FailureKind::stack_overflow, .detail = say("crash.recursion")};
  }
  was_too_deep_ = true;
  return Inconclusive{say("browser.deep"), true};
}

}  // namespace pincheck::web

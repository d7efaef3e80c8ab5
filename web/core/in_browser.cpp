#include "web/core/in_browser.hpp"

#include <fmt/format.h>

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

}  // namespace

Run InBrowser::run(std::span<const Board> cases, const Limits& limits) {
  Run run = solution_.run(cases, limits);
  const Failure* failure = failure_in(run.ending);
  if (failure == nullptr) return run;
  if (catches_ && contains(failure->detail, "an uncaught ")) {
    run.ending = Inconclusive{"catches a C++ exception, which a program in the browser cannot do"};
  } else if (failure->log.starts_with(marker)) {
    const std::string cause(lines_of(failure->log)[0].substr(marker.size()));
    run.ending =
        cause.starts_with("deep ")
            ? verdict_on_depth(cases.subspan(std::min(run.answers.size(), cases.size() - 1)),
                               std::stol(cause.substr(cause.find(' '))))
            : Inconclusive{cause};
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
    return Failure{.kind = FailureKind::stack_overflow,
                   .detail = "recurses far deeper than any game on this board is long"};
  }
  was_too_deep_ = true;
  return Inconclusive{"recurses deeper than the browser allows", true};
}

}  // namespace pincheck::web

// Where a search gets its work from.
#pragma once

#include "harness/generators/random.hpp"
#include "harness/search/check.hpp"

namespace pincheck {

// What came of a task. The input is there unless the verdict is a Pass.
struct TaskResult {
  Checked checked;
  Input input;
  // For running any of it again.
  CheckOptions options;
  // Hands what the task has learned to other sources, on their thread.
  std::function<void()> publish;
};

struct Task {
  // May run on any thread.
  std::function<TaskResult(Subject&, const Deadline&)> run;
  std::uint64_t boards = 0;
  Seconds expected_time{0};
};

// What a search offers a source when its turn comes.
struct Turn {
  Subject& subject;
  Seconds time{0};
  std::uint64_t boards = UINT64_MAX;
  // Cases that would take longer are only begun, since a stack overflows in the first long game.
  Seconds max_time_for_a_case = forever;
};

struct Source {
  std::string name;
  // Nothing when the source is used up.
  std::function<std::optional<Task>(const Turn&)> next;
  Build build = Build::optimized;
  // Its share of the time, and the turns that it gets however little time there is.
  double weight = 1;
  int min_turns = 1;
  // Boards that are too slow for the subject are passed over, and do not spoil the verdict.
  bool may_skip = false;
  // It learns from what the subject does, so each of its turns waits for the one before. If the
  // subject has no build that is observed, it gets the optimized one.
  bool learns = false;
  // For how many short steps it lets the others go first, since its boards are dear or its build
  // may still be compiling.
  int wait = 0;
  // That of its stage, if it is one.
  std::string_view property;
};

// Being observed is so slow that the climb gives that build no more to do in one case.
inline constexpr Seconds max_observed_work{0.5};

// Gives the next few cases that belong together; none at the end.
using Draw = std::function<Input()>;

// Of that size, with up to so many pieces; simplest first.
Draw every_board(int size, int max_pieces);

// Solutions leave out starts that seem never to be best: those in the open, say, or facing a wall.
// These are a few hundred small boards, each with best starts of only one such kind.
Draw boards_with_rare_best_starts(Random random);

// Checks what is drawn in growing batches, or each draw in a run of its own.
Source batches_of(std::string name, Draw draw, CheckOptions options = {});
Source each_of(std::string name, Draw draw, CheckOptions options = {});

// Those cases, once, in one run.
Source just(std::string name, Input cases, CheckOptions options = {});

}  // namespace pincheck

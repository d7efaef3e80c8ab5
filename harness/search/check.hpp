// Subject × input → verdict.
#pragma once

#include <functional>

#include "harness/generators/games/reach.hpp"
#include "harness/generators/rule_events.hpp"
#include "harness/search/oracle.hpp"

namespace pincheck {

// What was compared. A board whose answer was never read is not in it.
struct Tally {
  std::uint64_t boards = 0;
  std::uint64_t games = 0;
  // Boards on which the reference played a sample of the starts.
  std::uint64_t sampled_boards = 0;
  // Boards on which every law and the round trip held.
  std::uint64_t law_boards = 0;
  // Of the boards, those whose answers say nothing of the subject; and of those, the ones that
  // show an old fault.
  std::uint64_t excused = 0;
  std::uint64_t old_failures = 0;
  int largest_size = 0;
  // The subject's own, if it is a process: in all, and at the peak.
  Seconds cpu{0};
  std::size_t memory_bytes = 0;
  RuleCoverage coverage;
  Reach reach;

  void add(const Board& board, const ReferenceGames& played);
  Tally& operator+=(const Tally& other);
};

struct CheckOptions {
  std::int64_t effort = effort::thorough;
  // On the first few small boards, if the subject shows every start.
  bool checks_laws = false;
  Limits limits;
  // Hears of each board that passed, with a start that reaches its answer.
  std::function<void(const Board&, Start)> on_pass;
  // Adds that game to the tally's reach.
  bool tallies_reach = false;
  // A flaw of format that leaves the answers readable is no failure.
  bool forgives_format = false;
  // The build is so slow on these boards that its time-out proves nothing. A search stops it early,
  // and asks the optimized build instead.
  bool doubts_time_outs = false;
  // Says whether to go on past a wrong answer on that board.
  std::function<bool(const Board&, const Failure&)> overlooks;

  // For cases that somebody chose: every start, and the laws.
  static CheckOptions complete() { return {.effort = effort::complete, .checks_laws = true}; }

  CheckOptions until(const Deadline& deadline) const {
    CheckOptions options = *this;
    options.limits.deadline = deadline;
    return options;
  }
};

struct Checked {
  Verdict verdict;
  Tally tally;
};

// Runs the subject once, afresh. A wrong answer comes before whatever ended the run later, and
// that before a flaw of format.
Checked check(Subject& subject, std::span<const Board> cases, const CheckOptions& options = {});

// The part of a check that concerns one answer. The failure has no case index.
std::optional<Failure> compare(const Board& board, const Answer& answer, const Traits& subject,
                               const CheckOptions& options, Tally& tally);

// The games to which the answer gives another score, ending or length than the reference.
std::vector<PlayedGame> disputed_games(const Answer& answer, const ReferenceGames& played);

}  // namespace pincheck

#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "board/board.hpp"
#include "harness/findings/trigger.hpp"
#include "support/deadline.hpp"

namespace pincheck {

struct Finding;

// How far a failure may be changed on its way to a finding.
enum class Shrinking {
  // To the simplest input that fails the same way, which may be the work of another fault.
  anywhere,
  // Only by taking things away, which seldom leads to another fault.
  nearby,
  // The same, and to a regular board.
  nearby_or_regular,
  // With great care to keep the fault, for an input that somebody has given.
  faithfully,
  none,
};

// As many cores can be busy at once. With more, a search would plan on an older pace.
inline constexpr std::size_t turns_ahead_for_all_cores = 8;

// What a search and its investigations may spend, and who watches them.
struct Budget {
  // The search ends at whichever comes first.
  Seconds time = forever;
  std::uint64_t boards = UINT64_MAX;
  // Short of these, it goes on until the subject has had its time in work, which load delays.
  std::uint64_t enough_boards = 0;
  // A case that is expected to take longer is passed over. By default, a tenth of the time.
  std::optional<Seconds> time_for_a_case;
  // With a flaw of format in hand, the search for a worse fault ends after this at the latest.
  Seconds time_with_a_format_flaw = forever;
  // For each finding. With none, a failure is reported as it was seen.
  std::optional<Seconds> minimizing = Seconds{60};
  // Minimizing also ends after this much of the subject's work: at the same place on any machine.
  Seconds minimizing_work = forever;
  Shrinking shrinking = Shrinking::anywhere;
  int jobs = 1;
  // How many turns are planned before the first of them is taken in, for a subject whose pace is
  // measured. Its runs shape the later turns, so this must not depend on the jobs.
  std::size_t turns_ahead = 1;
  // Goes on after a finding, for those of other faults.
  bool keeps_going = false;
  // Any failure will do, so a wrong answer may give way to a breakdown that is easier to show.
  bool may_change_kind = false;
  // Faults that need no further finding.
  std::vector<KnownFault> known;
  // Gives them anew at each failure, where other searches run beside this one.
  std::function<std::vector<KnownFault>()> recall_known;
  // For telling whether a failure is one of theirs.
  Seconds recognizing_work = forever;

  std::function<void(std::string_view source, std::uint64_t boards)> on_search;
  std::function<void(const Input& best, std::uint64_t calls, std::string_view pass)> on_minimize;
  // Hears of it when it is first seen. Its finding comes last, if nothing worse does.
  std::function<void(const Failure&)> on_format_flaw;
  // Gets each new finding as soon as it has been investigated, and may add to it.
  std::function<void(Finding&, Subject& builds, const Deadline&)> on_finding;
  // Nothing goes on past it. All times here are on its clock.
  Deadline deadline;

  Seconds work_for_minimizing() const { return std::min(minimizing.value(), minimizing_work); }
  // Turns that are under way or still owed when the time is over may use half the time to minimize.
  Seconds with_overtime() const { return time + minimizing.value_or(Seconds{0}) / 2; }
  // For all of it together. Users are promised a quarter more than they gave, report included.
  Seconds in_all() const { return 1.15 * (time + minimizing.value_or(Seconds{0})); }

  // The same for a part of the work, which must end sooner.
  Budget until(Deadline sooner) const {
    Budget part = *this;
    part.deadline = std::move(sooner);
    return part;
  }
};

}  // namespace pincheck

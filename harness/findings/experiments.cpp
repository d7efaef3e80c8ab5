#include "harness/findings/experiments.hpp"

#include <algorithm>

#include "harness/minimize/order.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

constexpr double share_for_a_run = 0.4;
constexpr double share_for_a_probe = 0.025;
// Below this, two runs for all of them save nothing.
constexpr std::size_t min_run_together = 3;

}  // namespace

Experiments::Experiments(Subject& subject, const FailingInput& failing, Seconds work,
                         const Deadline& deadline)
    : subject_(subject),
      kind_(failing.failure.kind),
      is_sanitized_(failing.build == Build::sanitized),
      keeps_judge_legal_(is_judge_legal(failing.input)),
      min_size_(std::min(judge_min_size, std::ranges::min(failing.input, {}, &Board::size).size())),
      for_a_run_(share_for_a_run * work),
      for_a_probe_(share_for_a_probe * work + 2 * subject.estimate({}).startup),
      work_(work, subject.work_clock()),
      // Checking every game takes longer than our own subjects do to play them.
      deadline_(subject.traits().has_measured_pace() ? deadline : deadline.within(3 * work)) {
  note(failing.input, failing.failure);
}

void Experiments::go_on_with(const FailingInput& failing, Seconds work) {
  work_ = Timer(work, subject_.work_clock());
  note(failing.input, failing.failure);
}

Tried Experiments::run(const Input& input, Seconds allowance) {
  throw_if_interrupted();
  if (const auto found = known_.find(fingerprint(input)); found != known_.end())
    return found->second;
  if (!is_allowed(input)) return Tried::unknown;
  const auto [verdict, tally] = check(subject_, input, options(allowance));
  if (std::holds_alternative<Inconclusive>(verdict) && allowance < for_a_run_)
    return Tried::unknown;
  // What a baseline excuses has not passed.
  return note(input, tally.excused > 0 ? Inconclusive{} : verdict);
}

// Forwards and backwards: what one case leaves for the next would show in a difference. What it
// hides would show in the failing board, which stands in the middle.
void Experiments::anticipate(std::span<const Input> inputs) {
  Input boards;
  for (const Input& input : inputs) {
    if (input.size() == 1 && is_allowed(input) && !known_.contains(fingerprint(input)))
      boards.push_back(input[0]);
  }
  if (!subject().has_measured_pace() || kind_ != FailureKind::wrong_answer ||
      results_[0].input.size() > 1 || boards.size() < min_run_together ||
      boards.size() >= judge_case_count)
    return;
  const std::size_t middle = boards.size() / 2;
  boards.insert(boards.begin() + middle, results_[0].input[0]);
  const CheckOptions settings = options(for_a_run_);
  const Run forwards = subject_.run(boards, settings.limits);
  if (!is_pass(forwards.ending)) return;
  Run backwards = subject_.run(Input(boards.rbegin(), boards.rend()), settings.limits);
  std::ranges::reverse(backwards.answers);
  const auto failure_at = [&](std::size_t index) {
    Tally unused;
    return compare(boards[index], forwards.answers[index], subject(), settings, unused);
  };
  if (!std::ranges::equal(forwards.answers, backwards.answers, {}, &Answer::score,
                          &Answer::score) ||
      !failure_at(middle))
    return;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const std::optional<Failure> failure = failure_at(index);
    if (forwards.answers[index].excuse == Excuse::none)
      note({boards[index]}, failure ? Verdict(*failure) : Pass{});
  }
}

Best Experiments::best_on(const Board& board) const {
  return subject().is_table_engine ? reference_games(board, effort::thorough).best
                                   : fast_answer(board);
}

bool Experiments::is_allowed(const Input& input) const {
  return !is_spent() && (keeps_judge_legal_ ? is_judge_legal(input)
                                            : std::ranges::none_of(input, &Board::is_full));
}

CheckOptions Experiments::options(Seconds allowance) const {
  const bool is_measured = subject().has_measured_pace();
  return {.effort = effort::complete,
          .checks_laws = kind_ == FailureKind::broken_law,
          .limits = {.deadline = is_measured ? deadline_ : deadline_.within(allowance),
                     .work = allowance,
                     .is_terse = is_sanitized_},
          .forgives_format = kind_ != FailureKind::output_format};
}

Tried Experiments::note(const Input& input, const Verdict& verdict) {
  const Failure* failure = failure_in(verdict);
  const Tried tried = is_pass(verdict)                               ? Tried::passes
                      : failure != nullptr && failure->kind == kind_ ? Tried::fails
                                                                     : Tried::unknown;
  if (known_.emplace(fingerprint(input), tried).second && tried != Tried::unknown)
    results_.push_back({input, tried == Tried::fails});
  return tried;
}

}  // namespace pincheck

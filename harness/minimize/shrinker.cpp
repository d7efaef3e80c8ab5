#include "harness/minimize/shrinker.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Early candidates are the likeliest to fail, and what follows a failure in its batch is wasted.
constexpr std::size_t min_batch_size = 4;
constexpr std::size_t max_batch_size = 4000;
constexpr std::size_t max_batch_cells = 400'000;
constexpr std::size_t many_cells = 1000;
constexpr std::size_t history_length = 32;

// Our own subjects get a fixed allowance, so that their results do not depend on the machine: every
// 5×5 board with up to three pieces, or fewer where each is answered a dozen times for the laws.
constexpr std::uint64_t fixed_allowance = 800'000;
constexpr std::uint64_t fixed_allowance_for_laws = 1'000;

constexpr double share_for_a_dear_pass = 0.25;

constexpr Seconds own_work_per_board{8e-6};

// Of candidates that fail in another way: how many before one is taken instead, where that is
// allowed, and what share of the work they may take in a pass that could be done without.
constexpr int max_breakdowns = 12;
constexpr double share_for_breakdowns = 0.1;

}  // namespace

Shrinker::Shrinker(Subject& subject, const FailingInput& original, const CheckOptions& options,
                   int attempts, const Budget& budget, Seconds work)
    : subject_(subject),
      options_(options.until(budget.deadline)),
      attempts_(attempts),
      budget_(budget),
      work_(work, subject.work_clock()),
      batching_(subject, 1,
                [this](const Board& board, const Answer& answer) {
                  return !like_failure(board, answer);
                }),
      uses_batches_(subject.traits().is_process && attempts == 1 && !options_.checks_laws &&
                    original.failure.kind != FailureKind::output_format),
      keeps_judge_legal_(is_judge_legal(original.input)),
      // An input that is outside its domain already, such as N = 4, must not slide further.
      min_size_(
          keeps_judge_legal_ || subject.traits().domain.is_legal_only
              ? std::min(judge_min_size, std::ranges::min(original.input, {}, &Board::size).size())
              : 1),
      has_gaps_(attempts > 1),
      history_{original},
      rejected_(original.rejected ? original.rejected : std::make_shared<Fingerprints>()) {
  options_.limits.reuses_reports = true;
  // A wrong answer that an earlier case hides would go unseen in a batch.
  if (uses_batches_ && original.failure.kind == FailureKind::wrong_answer) {
    const Input both{Board(Grid(judge_min_size)), original.input[original.failing_case()]};
    const Run run = subject.run(both, options_.limits);
    uses_batches_ = run.answers.size() < 2 || like_failure(both[1], run.answers[1]) ||
                    is_pass(check(subject, std::span(both).last(1), options_).verdict);
  }
}

std::uint64_t Shrinker::affordable_boards() const {
  if (attempts_ > 1) return 0;
  if (!subject_.traits().has_measured_pace())
    return options_.checks_laws ? fixed_allowance_for_laws : fixed_allowance;
  const Estimate one = subject_.estimate(Input{Board(Grid(judge_min_size))});
  // Where one case spoils the next, batches come to nothing.
  const bool can_batch = uses_batches_ && best().input.size() == 1;
  const Seconds startup = one.startup / (can_batch ? batching_.max_length(max_batch_size) : 1);
  return static_cast<std::uint64_t>(std::min(0.7 * work_.left(), Seconds{15}) /
                                    (own_work_per_board + one.work + startup));
}

// As many candidates as cost about one start of the subject.
std::size_t Shrinker::first_batch_size() const {
  if (!subject_.traits().has_measured_pace()) return min_batch_size;
  const Estimate one = subject_.estimate(best().input);
  const double affordable = one.startup / (one.work + own_work_per_board);
  const double least = cells_in(best().input) > many_cells ? 1 : min_batch_size;
  return static_cast<std::size_t>(std::clamp<double>(affordable / 2, least, max_batch_size));
}

void Shrinker::use_guard(Guard guard) {
  guard_ = std::move(guard);
  // Another guard may let through what the last one kept out.
  rejected_ = std::make_shared<Fingerprints>();
}

Timer Shrinker::work_timer(Seconds work) const {
  if (subject_.traits().has_measured_pace()) return Timer(work, subject_.work_clock());
  return Timer(work, [this] { return estimated_work_; });
}

Verdict Shrinker::try_once(const Input& input, Seconds allowance) {
  CheckOptions options = options_;
  options.limits.work = work_.left();
  if (subject_.traits().has_measured_pace()) {
    options.limits.work = std::min(allowance, work_.left());
  } else {
    const Seconds estimated = subject_.estimate(input).work;
    if (estimated > allowance) return out_of_time();
    estimated_work_ += estimated;
  }
  ++calls_;
  return check(subject_, input, options).verdict;
}

Tried Shrinker::probe(const Input& input, Seconds allowance) {
  stop_if_out_of_time();
  if (input == best().input) {
    is_best_built_ = true;
    return Tried::fails;
  }
  if (rejected_->contains(fingerprint(input))) return Tried::passes;
  if (budget_.on_minimize) budget_.on_minimize(best().input, calls_, "build the least board");
  const Verdict verdict = try_once(input, allowance);
  if (std::holds_alternative<Inconclusive>(verdict)) return Tried::unknown;
  const Failure* failure = failure_in(verdict);
  if (failure == nullptr || !is_like(*failure)) {
    rejected_->insert(fingerprint(input));
    return Tried::passes;
  }
  if (is_simpler(input, best().input)) {
    adopt({input, *failure, best().build});
    is_best_built_ = true;
  }
  return Tried::fails;
}

void Shrinker::stop_if_out_of_time() const {
  throw_if_interrupted();
  if (work_.expired() || budget_.deadline.has_passed()) throw OutOfTime{};
}

void Shrinker::adopt(FailingInput failing) {
  is_best_built_ = false;
  history_.push_back(std::move(failing));
  if (history_.size() > history_length) history_.pop_front();
}

bool Shrinker::run(const ShrinkPass& pass, Seconds patience,
                   const std::function<bool()>& is_good_enough) {
  waste_left_ = forever;
  // After a success the pass starts over on the new best, but is fast-forwarded to where it was:
  // what was needed a moment ago is mostly needed still. The caller's next round tries it again.
  std::optional<std::size_t> place = run_from(pass, 0, patience);
  const bool has_helped = place.has_value();
  while (place && !(is_good_enough && is_good_enough())) place = run_from(pass, *place, patience);
  return has_helped;
}

void Shrinker::take_turns(std::span<const ShrinkPass> passes, ShrinkOrder order, Seconds patience,
                          const std::function<bool()>& is_good_enough) {
  order_ = order;
  for (std::size_t next = 0, in_vain = 0; in_vain < passes.size(); ++next) {
    if (is_good_enough && is_good_enough()) break;
    in_vain = run(passes[next % passes.size()], patience, is_good_enough) ? 1 : in_vain + 1;
  }
  order_ = is_simpler;
}

bool Shrinker::run_within_means(const ShrinkPass& pass) {
  if (pass.min_affordable <= affordable_boards()) return run(pass);
  return subject_.traits().has_measured_pace() && attempts_ == 1 && !is_change_dear() &&
         run(pass, share_for_a_dear_pass * work_.left());
}

bool Shrinker::run_once(const ShrinkPass& pass) {
  waste_left_ = share_for_breakdowns * work_.left();
  return run_from(pass, 0, forever).has_value();
}

// Gives the place, among the pass's candidates, of the one that became the best.
std::optional<std::size_t> Shrinker::run_from(const ShrinkPass& pass, std::size_t first,
                                              Seconds patience) {
  const FailingInput current = best();
  const Timer in_vain = work_timer(patience);
  std::vector<Input> batch;
  std::vector<std::size_t> places;
  std::size_t batch_size = uses_batches_ ? first_batch_size() : 1;
  std::size_t proposed = 0;
  std::optional<std::size_t> winner;
  const auto flush = [&] {
    if (budget_.on_minimize) budget_.on_minimize(best().input, calls_, pass.name);
    if (const std::optional<std::size_t> index = first_that_fails(batch)) winner = places[*index];
    batch.clear();
    places.clear();
    if (uses_batches_)
      batch_size = std::min((patience < forever ? 2 : 4) * batch_size, max_batch_size);
  };
  pass.propose(current, min_size_, [&](Input candidate) {
    stop_if_out_of_time();
    if (proposed++ < first || !is_worth_trying(candidate)) return false;
    const bool is_batch_full = (batch.size() + 1) * cells_in(candidate) > max_batch_cells;
    batch.push_back(std::move(candidate));
    places.push_back(proposed - 1);
    if (is_batch_full || batch.size() >= batch_size) flush();
    return winner || waste_left_ < Seconds{0} || in_vain.expired();
  });
  if (!batch.empty()) flush();
  has_gaps_ |= !winner && waste_left_ < Seconds{0};
  return winner;
}

bool Shrinker::is_worth_trying(const Input& candidate) {
  if (!is_valid_shrink(candidate, best().input, keeps_judge_legal_, order_) ||
      rejected_->contains(fingerprint(candidate)))
    return false;
  const bool is_kept_out =
      subject_.traits().domain.is_legal_only && std::ranges::any_of(candidate, &Board::is_full);
  has_gaps_ |= is_kept_out;
  return !is_kept_out;
}

std::optional<std::size_t> Shrinker::first_that_fails(std::span<const Input> candidates) {
  std::size_t length = candidates.size();
  for (std::size_t next = 0; next < candidates.size() && waste_left_ >= Seconds{0};) {
    const Seconds work_before = work_.elapsed();
    Input boards;
    for (const Input& candidate :
         candidates.subspan(next, std::min(length, candidates.size() - next))) {
      if (!uses_batches_ || candidate.size() > 1) break;
      boards.push_back(candidate.front());
    }
    // The candidate at `suspect`, if there is one, is the first that did not plainly pass.
    std::size_t suspect = next;
    Verdict verdict;
    options_.limits.work = work_.left();
    if (boards.size() < 2) {
      verdict = check_alone(candidates[suspect]);
    } else if (const Run run = batching_.run(boards, options_.limits); !is_pass(run.ending)) {
      suspect += batching_.last_file().data() - boards.data();
      verdict = run.ending;
      if (Failure* failure = std::get_if<Failure>(&verdict)) failure->case_index = 0;
    } else {
      suspect += run.answers.size() - 1;
      if (const std::optional<Failure> wrong =
              like_failure(boards[suspect - next], run.answers.back()))
        verdict = batching_.has_failed_alone() ? *wrong : check_alone(candidates[suspect]);
    }
    if (std::holds_alternative<Inconclusive>(verdict)) throw OutOfTime{};
    const Failure* failure = failure_in(verdict);
    const bool is_hit = failure != nullptr && (is_like(*failure) || gives_way_to(*failure)) &&
                        (!guard_ || guard_({candidates[suspect], *failure}, best()));
    // Where many candidates break down in other ways, batches are wasted.
    length = failure != nullptr ? 1 : std::min(2 * length, candidates.size());
    if (failure != nullptr && !is_hit) waste_left_ -= work_.elapsed() - work_before;
    calls_ += suspect + 1 - next;
    if (is_hit) adopt({candidates[suspect], *failure, best().build});
    for (; next < suspect + (is_hit ? 0 : 1); ++next)
      rejected_->insert(fingerprint(candidates[next]));
    if (is_hit) return suspect;
  }
  return std::nullopt;
}

Verdict Shrinker::check_alone(const Input& candidate) {
  Verdict verdict;
  for (int attempt = 0; attempt < attempts_ && is_pass(verdict); ++attempt) {
    options_.limits.work = work_.left();
    verdict = check(subject_, candidate, options_).verdict;
  }
  if (!subject_.traits().has_measured_pace()) estimated_work_ += subject_.estimate(candidate).work;
  return verdict;
}

// One small step from a hang or a crash, a wrong answer is the same fault's plainest symptom.
bool Shrinker::is_like(const Failure& other) const {
  return fails_the_same_way(other, best().failure) ||
         (budget_.shrinking == Shrinking::nearby && best().failure.site.empty() &&
          other.kind == FailureKind::wrong_answer);
}

// Each candidate that breaks down costs a run of its own, and shows the fault as well as any.
bool Shrinker::gives_way_to(const Failure& other) {
  if (!budget_.may_change_kind || best().failure.kind != FailureKind::wrong_answer ||
      (other.kind != FailureKind::endless_loop && other.kind != FailureKind::crash) ||
      ++breakdowns_ <= max_breakdowns)
    return false;
  rejected_->clear();
  return true;
}

// An answer that is wrong in another way than the original's is of no interest.
std::optional<Failure> Shrinker::like_failure(const Board& board, const Answer& answer) const {
  Tally unused;
  std::optional<Failure> failure = compare(board, answer, subject_.traits(), options_, unused);
  if (!failure || !is_like(*failure)) return std::nullopt;
  failure->case_index = 0;
  return failure;
}

}  // namespace pincheck

#include "harness/search/sources/climb.hpp"

#include <algorithm>

#include "harness/generators/bold_edits.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/subjects/hang_policy.hpp"

namespace pincheck {
namespace {

constexpr double share_for_models = 0.3;

// Of the time for a case, so that one board never takes much of a turn.
constexpr double share_for_a_candidate = 1.0 / 8;

// What it takes us to make a large board and to estimate it.
constexpr Seconds work_for_passing_over{0.003};

Board empty_board(Random&, int size) { return Board(Grid(size)); }

// The climb begins with these. The small ones show the subject's pace.
constexpr std::array<std::pair<Board (*)(Random&, int), int>, 12> first_boards{{
    {shapes::uniform, max_size_of_a_model / 2},
    {shapes::serpentine, max_size_of_a_model},
    {shapes::dense, judge_max_size},
    {shapes::longest_serpentine, judge_max_size},
    {shapes::weave, judge_max_size},
    {shapes::serpentine_of_rows, judge_max_size},
    {shapes::spiral, judge_max_size},
    {shapes::zigzag, judge_max_size},
    {shapes::packed, judge_max_size},
    {shapes::tracks, judge_max_size},
    {shapes::wormholes, judge_max_size},
    {empty_board, judge_max_size},
}};

Board fresh_board(int size, Random& random) {
  if (random.percent(60)) return shapes::pattern(random, size);
  return generate({}, random.pick(all_families()), size, random).back();
}

// The latest have been edited least.
const Board& any_of(std::span<const Records::Holder> holders, Random& random) {
  constexpr std::size_t latest = 4;
  return *random.pick(
      holders.last(random.percent(40) ? std::min(latest, holders.size()) : holders.size()));
}

Board edited_holder(const Records& records, bool is_large, Random& random) {
  const int size = !is_large ? random.between(max_size_of_a_model / 2, max_size_of_a_model)
                   : random.percent(90) ? judge_max_size
                                        : random.between(max_size_of_a_model + 1, judge_max_size);
  const bool is_enlarged = is_large && random.percent(20);
  const std::span holders = records.holders(is_large && !is_enlarged);
  if (holders.empty() || random.percent(20)) return fresh_board(size, random);
  const Board& parent = any_of(holders, random);
  Board child =
      with_a_bold_edit(parent, is_enlarged || random.percent(15) ? size : parent.size(), random);
  while (random.percent(25)) child = with_a_bold_edit(child, child.size(), random);
  return child;
}

// All that a climb carries from turn to turn. A turn works on a copy, on any thread.
class Climber {
 public:
  Climber(Records records, Random random) : records(std::move(records)), random_(random) {}

  TaskResult take_a_turn(Subject& subject, Seconds time, Seconds for_a_candidate,
                         const CheckOptions& options) {
    // The subject's pace is better known by now.
    if (const Records::Holder& board = records.expected_slowest().board)
      records.correct_expectation(subject.estimate({board.get(), 1}).work);
    TaskResult result{.options = options};
    for (Seconds left = time; left > Seconds{0} && is_pass(result.checked.verdict);) {
      result.input = {next_board()};
      const Timer work(forever, subject.work_clock());
      const Checked checked = try_candidate(subject, result.input, for_a_candidate, options);
      result.checked = {checked.verdict, result.checked.tally += checked.tally};
      const Seconds spent = std::max(work.elapsed(), work_for_passing_over);
      (result.input[0].size() > max_size_of_a_model ? on_large_ : on_models_) += spent;
      left -= spent;
    }
    return result;
  }

  Records records;

 private:
  Board next_board() {
    if (boards_ < first_boards.size()) {
      const auto [shape, size] = first_boards[boards_++];
      return shape(random_, size);
    }
    return edited_holder(records, on_models_ > share_for_models * (on_models_ + on_large_),
                         random_);
  }

  // A board that is too slow is no fault here: it is what the climb hopes for.
  Checked try_candidate(Subject& subject, const Input& cases, Seconds allowed,
                        CheckOptions options) {
    if (options.limits.deadline.has_passed()) return {out_of_time()};
    const Estimate estimate = subject.estimate(cases);
    const bool is_dear = estimate.work > allowed;
    if (is_dear && has_been_too_slow_) {
      records.expect(cases[0], estimate.work);
      return {};
    }
    Observation seen;
    options.limits.is_patient = true;
    options.limits.work = estimate.startup + allowed;
    options.limits.observation = &seen;
    const Checked checked = check(subject, cases, options);
    if (is_pass(checked.verdict)) records.offer(cases[0], seen, checked.tally.memory_bytes);
    const auto* undecided = std::get_if<Inconclusive>(&checked.verdict);
    const Failure* failure = failure_in(checked.verdict);
    if (undecided != nullptr ? !undecided->is_too_slow || options.limits.deadline.has_passed()
                             : failure == nullptr || !failure->is_suspicion)
      return checked;
    has_been_too_slow_ = true;
    is_dear ? records.expect(cases[0], estimate.work) : records.offer(cases[0], {.work = allowed});
    return failure != nullptr ? checked : Checked{};
  }

  Random random_;
  std::size_t boards_ = 0;
  // Until then an estimate is only a guess: an optimized subject is quick on the longest games.
  bool has_been_too_slow_ = false;
  Seconds on_models_{0};
  Seconds on_large_{0};
};

}  // namespace

Source climb(std::string name, const std::shared_ptr<Records>& records, Random random,
             const CheckOptions& options) {
  const auto next = [=, climber = std::make_shared<Climber>(*records, random)](const Turn& turn) {
    const Seconds for_a_candidate = share_for_a_candidate * turn.max_time_for_a_case;
    const auto run = [=, time = turn.time](Subject& subject, const Deadline& deadline) {
      TaskResult result =
          climber->take_a_turn(subject, time, for_a_candidate, options.until(deadline));
      result.publish = [=] { *records = climber->records; };
      return result;
    };
    return std::optional(Task{run, 0, turn.time});
  };
  return {.name = std::move(name), .next = next, .learns = true};
}

Draw extremes_and_variations(std::shared_ptr<const Records> records, Random random) {
  return [records = std::move(records), random,
          given = std::set<Records::Holder>()]() mutable -> Input {
    const std::span holders = records->holders(true);
    for (auto holder = holders.rbegin(); holder != holders.rend(); ++holder) {
      if (given.insert(*holder).second) return {**holder};
    }
    if (holders.empty() || random.percent(50)) return {edited_holder(*records, true, random)};
    const Board& holder = *random.pick(holders);
    return {random.percent(70) ? with_a_narrow_winner(holder, random)
                               : with_a_good_game_changed(holder, random)};
  };
}

}  // namespace pincheck

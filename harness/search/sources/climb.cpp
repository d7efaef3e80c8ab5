#include "harness/search/sources/climb.hpp"

#include <algorithm>

#include "harness/generators/bold_edits.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/subjects/hang_policy.hpp"

namespace pincheck {
namespace {

constexpr double share_for_models = 0.55;

// Of the time for a case, so that one board never takes much of a turn.
constexpr double share_for_a_candidate = 1.0 / 8;

// What it takes us to make a large board and to estimate it.
constexpr Seconds work_for_passing_over{0.003};

Board empty_board(Random&, int size) { return Board(Grid(size)); }

Board checkerboard(Random&, int size) { return shapes::most_runs(size); }

// No game turns back on it, so no bound on a score is reached early.
Board longest_way_to_a_hole(Random& random, int size) {
  Grid grid = shapes::longest_serpentine(random, size).grid();
  std::ranges::replace(grid.tiles(), Tile::square, Tile::black_hole);
  return Board(std::move(grid));
}

// The climb begins with so many small inputs, and then these. The first shows the subject's pace.
constexpr std::size_t first_small_inputs = 3;
constexpr std::array<std::pair<Board (*)(Random&, int), int>, 13> first_boards{{
    {shapes::serpentine, max_size_of_a_model},
    {shapes::dense, judge_max_size},
    {shapes::longest_serpentine, judge_max_size},
    {longest_way_to_a_hole, judge_max_size},
    {shapes::weave, judge_max_size},
    {shapes::serpentine_of_rows, judge_max_size},
    {shapes::spiral, judge_max_size},
    {shapes::zigzag, judge_max_size},
    {shapes::packed, judge_max_size},
    {shapes::tracks, judge_max_size},
    {shapes::wormholes, judge_max_size},
    {checkerboard, judge_max_size},
    {empty_board, judge_max_size},
}};

Board fresh_board(int size, Random& random) {
  if (random.percent(60)) return shapes::pattern(random, size);
  return generate({}, random.pick(all_families()), size, random).back();
}

int any_size(bool is_large, Random& random) {
  if (!is_large)
    return random.percent(90) ? max_size_of_a_model
                              : random.between(judge_min_size, max_size_of_a_model);
  return random.percent(90) ? judge_max_size
                            : random.between(max_size_of_a_model + 1, judge_max_size);
}

// Now and then it is no child at all, but a fresh board.
Board child_of(const Records::Holder& parent, bool is_large, Random& random) {
  const int size = any_size(is_large, random);
  if (!parent || random.percent(15)) return fresh_board(size, random);
  const bool is_resized = is_large != (parent->size() > max_size_of_a_model) || random.percent(10);
  Board child = with_a_bold_edit(*parent, is_resized ? size : parent->size(), random);
  while (random.percent(15)) child = with_a_bold_edit(child, child.size(), random);
  return child;
}

// Null if all have been seen. It then has been.
Records::Holder latest_new_one(std::span<const Records::Holder> holders,
                               std::set<Records::Holder>& seen) {
  const auto latest =
      std::find_if(holders.rbegin(), holders.rend(),
                   [&](const Records::Holder& holder) { return seen.insert(holder).second; });
  return latest != holders.rend() ? *latest : nullptr;
}

// All that a climb carries from turn to turn. It has records of its own, for any thread.
class Climber {
 public:
  Climber(Records known, Random random, Draw earlier)
      : records(std::move(known)), random_(random), earlier_(std::move(earlier)) {}

  TaskResult take_a_turn(Subject& subject, Seconds time, Seconds for_a_candidate,
                         const CheckOptions& options) {
    // The subject's pace is better known by now.
    if (const Records::Holder& board = records.expected_slowest().board)
      records.correct_expectation(subject.estimate({board.get(), 1}).work);
    TaskResult result{.options = options};
    // No worst case is worth naming before the first boards have been weighed.
    const std::size_t least_inputs = inputs_ == 0 ? 1 : first_small_inputs + first_boards.size();
    for (Seconds left = time;
         (left > Seconds{0} || inputs_ < least_inputs) && is_pass(result.checked.verdict);) {
      result.input = next_input();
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
  Input next_input() {
    // Two cases, each alone and then together, show what the subject carries from one to the next.
    const std::size_t turn = inputs_++;
    if (turn < 2) return {pair_.emplace_back(shapes::uniform(random_, max_size_of_a_model))};
    if (turn == 2) return pair_;
    if (turn - first_small_inputs >= first_boards.size()) {
      const Input earlier = earlier_ && turn % 2 == 0 ? earlier_() : Input{};
      return earlier.empty() ? Input{next_board()} : earlier;
    }
    const auto [shape, size] = first_boards[turn - first_small_inputs];
    return {shape(random_, size)};
  }

  void learn(const Input& cases, const Observation& seen, std::size_t memory_bytes) {
    if (cases.size() > 1) return records.note_sums(alone_, seen);
    records.offer(cases[0], seen, memory_bytes);
    if (inputs_ > pair_.size()) return;
    for (const auto& [quantity, value] : seen.quantities)
      alone_.quantities[quantity] = std::max(alone_.quantities[quantity], value);
  }

  Board next_board() {
    const bool is_large = on_models_ > share_for_models * (on_models_ + on_large_);
    if (is_large && random_.percent(60)) {
      if (const Records::Holder model = latest_new_one(records.holders(false), enlarged_))
        return repeated_to(judge_max_size, *model, random_);
    }
    const bool enlarges_a_model = is_large && random_.percent(10);
    return child_of(records.next_parent(is_large && !enlarges_a_model, random_), is_large, random_);
  }

  // A board that is too slow is what the climb hopes for. If it is slow enough to be suspected, the
  // search looks into it.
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
    Checked checked = check(subject, cases, options);
    if (is_pass(checked.verdict)) learn(cases, seen, checked.tally.memory_bytes);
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
  Draw earlier_;
  std::size_t inputs_ = 0;
  Input pair_;
  Observation alone_;
  std::set<Records::Holder> enlarged_;
  // Until then an estimate is only a guess: an optimized subject is quick on the longest games.
  bool has_been_too_slow_ = false;
  Seconds on_models_{0};
  Seconds on_large_{0};
};

}  // namespace

Source climb(std::string name, const std::shared_ptr<Records>& records, Random random,
             const CheckOptions& options, Draw earlier) {
  const auto next = [=, climber = std::make_shared<Climber>(*records, random, std::move(earlier))](
                        const Turn& turn) {
    // Until it has had one board compared, that may take any time.
    const bool is_first = turn.max_time_for_a_case == forever;
    const Seconds time = is_first ? work_for_passing_over : turn.time;
    const Seconds for_a_candidate =
        is_first ? forever
                 : std::min(share_for_a_candidate * turn.max_time_for_a_case, max_observed_work);
    const auto run = [=](Subject& subject, const Deadline& deadline) {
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
  return [records = std::move(records), random, given = std::set<Records::Holder>(),
          turn = 0]() mutable -> Input {
    // The first is one that any subject can afford.
    if (turn++ == 0) return {child_of(nullptr, false, random)};
    const std::span holders = records->holders(true);
    if (const Records::Holder holder = latest_new_one(holders, given)) return {*holder};
    if (const Records::Holder model = latest_new_one(records->holders(false), given))
      return {repeated_to(judge_max_size, *model, random)};
    if (holders.empty()) return {child_of(nullptr, true, random)};
    const Records::Holder parent = random.pick(holders);
    if (random.percent(50)) return {child_of(parent, true, random)};
    const Board& holder = *parent;
    return {random.percent(70) ? with_a_narrow_winner(holder, random)
                               : with_a_good_game_changed(holder, random)};
  };
}

}  // namespace pincheck

#include "web/core/rounds/next_round.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "explain/suspects.hpp"
#include "harness/search/oracle.hpp"
#include "solutions/suite.hpp"
#include "web/core/rounds/quiz.hpp"
#include "web/core/rounds/simpler.hpp"

namespace pincheck::web {
namespace {

// Counted from the first failure that has a place. What these do not find, more seldom would.
constexpr std::size_t max_narrowing_rounds = 5;
constexpr std::size_t rounds_for_a_second_rule = 2;
constexpr std::size_t max_rounds_in_vain = 2;
// Most rules are named by then, and after that a simple board is worth more than another question.
constexpr std::size_t rounds_before_simplifying = 3;
// The rest of a round is for simpler boards.
constexpr std::size_t questions_in_a_round = 36;
// The line with T.
constexpr std::size_t bytes_of_the_count = 3;

// A round in the making. It passes over a board for which there is no room.
class Draft {
 public:
  void add(const Board& board) {
    if (places_left() == 0 || text_size_of(board) > bytes_left_) return;
    bytes_left_ -= text_size_of(board);
    cases_.push_back(board);
  }
  void add(const Input& boards) {
    for (const Board& board : boards) add(board);
  }

  std::size_t places_left() const { return judge_case_count - cases_.size(); }
  std::size_t bytes_left() const { return bytes_left_; }
  const Input& cases() const { return cases_; }

 private:
  Input cases_;
  std::size_t bytes_left_ = small_suite_bytes - bytes_of_the_count - 1;
};

bool fits(const Input& cases) { return to_text(cases).size() < small_suite_bytes; }

// The cases before the open ones stay if there is room, since the breakdown may need them.
Input first_half(const Record& record, const Round& silent) {
  const std::vector<std::size_t> open = record.unanswered_in(silent);
  if (open.empty()) return {};
  const std::size_t half = std::max<std::size_t>(1, open.size() / 2);
  Input cases(silent.cases.begin(), silent.cases.begin() + open[half - 1] + 1);
  if (fits(cases)) return cases;
  Draft draft;
  for (const std::size_t index : std::span(open).first(half)) draft.add(silent.cases[index]);
  return draft.cases();
}

// The cases before a failure, those first that are likeliest to have left something behind.
Input forerunners_of(const SeenCase& failure) {
  Input earlier = failure.lead_up();
  std::erase(earlier, failure.board());
  std::ranges::reverse(earlier);
  std::stable_partition(earlier.begin(), earlier.end(), [&](const Board& board) {
    if (std::max(board.size(), failure.board().size()) > max_examined_size) return false;
    return std::ranges::any_of(faults_across_cases(), [&](const Fault* fault) {
      InProcess model = fault->subject(View::maximum_only);
      return are_alike(reply_to(model, Input{board, failure.board()}).value(), failure.reply);
    });
  });
  return earlier;
}

// Only the first two cases of a round prove a pair. The others show which to try next.
Input pairs_for(const Record& record, const SeenCase& leftover) {
  if (leftover.index == 1) return {};
  Draft draft;
  for (const Board& earlier : forerunners_of(leftover)) {
    const Input pair{earlier, leftover.board()};
    const bool was_tried = std::ranges::any_of(record.rounds(), [&](const Round& round) {
      return std::ranges::mismatch(pair, round.cases).in1 == pair.end();
    });
    if (!was_tried && text_size_of(pair[0]) + text_size_of(pair[1]) <= draft.bytes_left())
      draft.add(pair);
  }
  return draft.cases();
}

// How many of the last rounds have shown no failure on a board that had not failed before.
std::size_t rounds_in_vain(const Record& record) {
  Input failed;
  const Round* latest = nullptr;
  for (const SeenCase& failure : record.failures()) {
    if (std::ranges::count(failed, failure.board()) > 0) continue;
    failed.push_back(failure.board());
    latest = failure.round;
  }
  return &record.rounds().back() - latest;
}

class Planner {
 public:
  Planner(const Record& record, const Evidence& evidence, std::span<const Theory> theories,
          const std::optional<Examination>& examination, std::size_t narrowing_rounds)
      : record_(record),
        evidence_(evidence),
        theories_(theories),
        examination_(examination),
        failure_(record.simplest_failure().value()),
        narrowing_rounds_(narrowing_rounds),
        rounds_in_vain_(rounds_in_vain(record)) {}

  Input plan() && {
    const Board& board = failure_.board();
    Input last_step = record_.alone(board) || !fits({board}) ? Input{} : Input{board};
    if (record_.depends_on_earlier_cases() || narrowing_rounds_ >= max_narrowing_rounds)
      return last_step;
    if (is_explained() && !theories_[0].slips.empty() && theories_[0].is_exact) {
      const Board shrunk = shrunk_for(theories_[0].fault(), board);
      return record_.alone(shrunk) ? last_step : Input{shrunk};
    }
    const bool holds_back = record_.may_hold_output_back();
    if (has_come_to_rest() || (holds_back && !last_step.empty())) return last_step;

    add_a_test_for_leftovers();
    // Whichever comes first may stop the program, and the other is then never reached.
    const bool simplifies_first =
        failure_.is_breakdown() && narrowing_rounds_ == rounds_before_simplifying && !holds_back;
    if (simplifies_first) add_simpler_boards(judge_case_count - questions_in_a_round);
    if (has_questions_left()) {
      draft_.add(quiz_for(record_, evidence_, theories_,
                          std::min(questions_in_a_round, draft_.places_left())));
    }
    if (!holds_back || !failure_.is_breakdown()) add_simpler_boards(draft_.places_left());
    return draft_.cases().empty() ? last_step : draft_.cases();
  }

 private:
  bool is_explained() const { return examination_ && examination_->unexplained == 0; }

  bool has_questions_left() const {
    if (theories_.empty() || is_explained()) return false;
    if (examination_) return narrowing_rounds_ < rounds_for_a_second_rule;
    // Where one board has failed and no question has, the room is better spent on that board.
    return rounds_in_vain_ == 0 || failure_.is_breakdown();
  }

  bool has_come_to_rest() const {
    const Round& last = record_.rounds().back();
    const bool was_all_lost = last.is_silent() && !last.breakdown->case_index;
    const bool has_simplified =
        failure_.round == &last && record_.failures().front().round != &last;
    if (was_all_lost && narrowing_rounds_ > 1) return true;
    if (examination_ && narrowing_rounds_ >= rounds_for_a_second_rule) return !has_simplified;
    return rounds_in_vain_ >= (record_.may_hold_output_back() ? max_narrowing_rounds
                               : theories_.empty()            ? 1
                                                              : max_rounds_in_vain);
  }

  void add_simpler_boards(std::size_t count) {
    for (const Board& board :
         simpler_boards(failure_.board(), record_, count, draft_.bytes_left())) {
      if (std::ranges::count(draft_.cases(), board) == 0) draft_.add(board);
    }
  }

  // A board that stops the program would end the round at once, so that needs good reason.
  std::optional<SeenCase> failure_to_run_alone() const {
    std::vector<SeenCase> failures = record_.failures();
    const bool has_failed_alone = std::ranges::any_of(failures, &SeenCase::is_alone);
    const bool is_puzzling = !theories_.empty() && !theories_[0].is_exact;
    std::erase_if(failures, [&](const SeenCase& one) { return record_.alone(one.board()); });
    // The earliest has the fewest cases before it to choose from.
    std::ranges::stable_sort(failures, {}, &SeenCase::index);
    if ((is_puzzling && !examination_) || looks_like_a_leftover(record_)) {
      const auto leftover = std::ranges::find_if(failures, may_be_a_leftover);
      if (leftover != failures.end()) return *leftover;
    }
    if (!failure_.is_breakdown() && !record_.alone(failure_.board())) return failure_;
    const auto wrong_number = std::ranges::find_if_not(failures, &SeenCase::is_breakdown);
    if (wrong_number != failures.end() && !examination_) return *wrong_number;
    if (is_puzzling && !has_failed_alone) return failure_;
    return std::nullopt;
  }

  // The board alone, and then once more after another, to see that the failure is still there.
  void add_a_test_for_leftovers() {
    const std::optional<SeenCase> failure = failure_to_run_alone();
    if (!failure) return;
    draft_.add(failure->board());
    const Input forerunners = forerunners_of(*failure);
    if (failure->board().size() <= max_examined_size && !forerunners.empty())
      draft_.add({forerunners[0], failure->board()});
  }

  const Record& record_;
  const Evidence& evidence_;
  std::span<const Theory> theories_;
  const std::optional<Examination>& examination_;
  SeenCase failure_;
  std::size_t narrowing_rounds_;
  std::size_t rounds_in_vain_;
  Draft draft_;
};

}  // namespace

Input next_round(const Record& record, const Evidence& evidence, std::span<const Theory> theories,
                 const std::optional<Examination>& examination) {
  const std::vector<SeenCase> failures = record.failures();
  if (failures.empty()) return first_half(record, *record.unplaced_breakdown());
  const std::size_t narrowing_rounds = &record.rounds().back() - failures.front().round;
  if (const std::optional<SeenCase> leftover = record.leftover())
    return narrowing_rounds <= max_narrowing_rounds + 1 ? pairs_for(record, *leftover) : Input{};
  return Planner(record, evidence, theories, examination, narrowing_rounds).plan();
}

}  // namespace pincheck::web

#include "web/core/rounds/next_round.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "harness/search/examination/suspects.hpp"
#include "harness/search/oracle.hpp"
#include "harness/search/suite.hpp"
#include "web/core/rounds/quiz.hpp"
#include "web/core/rounds/simpler.hpp"

namespace pincheck::web {
namespace {

// Counted from the first failure that has a place. What these do not find, more seldom would.
constexpr std::size_t max_narrowing_rounds = 5;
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
Input forerunners_of(const Sighting& failure) {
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
Input pairs_for(const Record& record, const Sighting& leftover) {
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

class Planner {
 public:
  Planner(const Record& record, const Evidence& evidence, std::span<const Theory> theories,
          const std::optional<Examination>& examination)
      : record_(record),
        evidence_(evidence),
        theories_(theories),
        failure_(record.simplest_failure().value()),
        is_named_(examination.has_value()),
        is_explained_(examination && examination->unexplained == 0) {}

  Input plan(bool may_narrow) && {
    const Board& board = failure_.board();
    const bool is_settled = record_.alone(board).has_value();
    if (!may_narrow || record_.depends_on_earlier_cases())
      return is_settled || !fits({board}) ? Input{} : Input{board};
    if (is_explained_ && has_exact_slips()) {
      const Board shrunk = shrunk_for(theories_[0].fault(), board);
      return record_.alone(shrunk) ? Input{} : Input{shrunk};
    }
    if (!is_settled && record_.may_hold_output_back() && fits({board})) return {board};

    add_a_test_for_leftovers();
    if (!is_explained_ && !theories_.empty())
      draft_.add(quiz_for(record_, evidence_, theories_, questions_in_a_round));
    // One of them would stop the program, and take all answers with it.
    if (!record_.may_hold_output_back() || !failure_.is_breakdown()) {
      draft_.add(simpler_boards(board, record_, draft_.places_left(), draft_.bytes_left()));
    }
    if (draft_.cases().empty() && !is_settled) draft_.add(board);
    return draft_.cases();
  }

 private:
  bool has_exact_slips() const { return theories_[0].is_exact && !theories_[0].slips.empty(); }

  // A board that stops the program would end the round at once, so that needs good reason.
  std::optional<Sighting> failure_to_run_alone() const {
    std::vector<Sighting> failures = record_.failures();
    const bool has_failed_alone = std::ranges::any_of(failures, &Sighting::is_alone);
    std::erase_if(failures, [&](const Sighting& one) { return record_.alone(one.board()); });
    if (failures.empty()) return std::nullopt;
    // The earliest has the fewest cases before it to choose from.
    if (looks_like_a_leftover(record_)) return std::ranges::min(failures, {}, &Sighting::index);
    if (!failure_.is_breakdown() && !record_.alone(failure_.board())) return failure_;
    const auto wrong_number = std::ranges::find_if_not(failures, &Sighting::is_breakdown);
    if (wrong_number != failures.end() && !is_named_) return *wrong_number;
    if (!has_failed_alone && !theories_.empty() && !theories_[0].is_exact) return failure_;
    return std::nullopt;
  }

  // The board alone, and then once more after another, to see that the failure is still there.
  void add_a_test_for_leftovers() {
    const std::optional<Sighting> failure = failure_to_run_alone();
    if (!failure) return;
    draft_.add(failure->board());
    const Input forerunners = forerunners_of(*failure);
    if (failure->board().size() <= max_examined_size && !forerunners.empty())
      draft_.add({forerunners[0], failure->board()});
  }

  const Record& record_;
  const Evidence& evidence_;
  std::span<const Theory> theories_;
  Sighting failure_;
  bool is_named_;
  bool is_explained_;
  Draft draft_;
};

}  // namespace

Input next_round(const Record& record, const Evidence& evidence, std::span<const Theory> theories,
                 const std::optional<Examination>& examination) {
  const std::vector<Sighting> failures = record.failures();
  if (failures.empty()) return first_half(record, *record.unplaced_breakdown());
  const Round* const last = &record.rounds().back();
  const bool may_narrow = last - failures.front().round < max_narrowing_rounds;
  if (const std::optional<Sighting> leftover = record.leftover())
    return may_narrow ? pairs_for(record, *leftover) : Input{};
  return Planner(record, evidence, theories, examination).plan(may_narrow);
}

}  // namespace pincheck::web

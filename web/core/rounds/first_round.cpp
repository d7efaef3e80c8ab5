#include "web/core/rounds/first_round.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "explain/suspects.hpp"
#include "harness/search/oracle.hpp"
#include "solutions/suite.hpp"
#include "web/core/rounds/record.hpp"

namespace pincheck::web {
namespace {

// More would crowd out the suite's boards, which are better at faults that nobody has thought of.
constexpr std::size_t max_questions = 15;
// At this pace those questions get through most situations.
constexpr std::size_t new_situations = 5;

Input opening_questions() {
  // Hardly any program stops at this one, so its answer shows that the output is not held back.
  const Question* next = &*std::ranges::min_element(all_questions(), {}, [](const Question& one) {
    return std::pair(one.exercise.used.count(), -one.board.piece_count());
  });
  Input boards;
  Situations used;
  Situations tested;
  while (boards.size() < max_questions) {
    boards.push_back(next->board);
    used |= next->exercise.used;
    tested |= next->exercise.tested;
    next = &*std::ranges::max_element(all_questions(), {}, [&](const Question& one) {
      const std::size_t brought_in = std::max((one.exercise.used & ~used).count(), new_situations);
      const bool is_apt =
          one.board.size() == judge_min_size && !std::ranges::count(boards, one.board);
      return std::tuple(is_apt, -static_cast<int>(brought_in),
                        (one.exercise.tested & ~tested).count());
    });
  }
  return boards;
}

// Adds the question with the fewest new situations that shows what an earlier one has left behind.
// If that first showed among many new ones, many slips would explain it as well.
void expose(const Fault& leftover, Input& boards) {
  Situations used;
  for (const Board& board : boards) used |= exercise_of(board).used;
  std::vector<const Question*> questions;
  for (const Question& question : all_questions()) {
    if (question.board.size() == judge_min_size) questions.push_back(&question);
  }
  std::ranges::stable_sort(questions, {}, [&](const Question* one) {
    return std::pair((one->exercise.used & ~used).count(), one->exercise.used.count());
  });
  InProcess model = leftover.subject(View::maximum_only);
  for (const Question* question : questions) {
    boards.push_back(question->board);
    const Reply reply = reply_to(model, boards).value();
    if (std::holds_alternative<long long>(reply) && reply != Reply(question->answer)) return;
    boards.pop_back();
  }
}

// For each board of the suite, whether the round would expose less without it.
std::vector<bool> needed_in(const Input& suite) {
  std::vector<bool> is_needed(suite.size());
  std::vector<Reply> answers;
  for (std::size_t index = 0; index < suite.size(); ++index) {
    answers.emplace_back(fast_answer(suite[index]).score);
    if (suite[index].size() > max_examined_size) is_needed[index] = true;
    // The suite ascends, except where a larger board is to leave something behind.
    if (index > 0 && suite[index].size() < suite[index - 1].size())
      is_needed[index] = is_needed[index - 1] = true;
  }
  const auto keep_first_to_expose = [&](const Fault& fault) {
    for (std::size_t index = 0; index < suite.size(); ++index) {
      if (suite[index].size() > max_examined_size ||
          reply_of(fault, suite[index]) == answers[index])
        continue;
      is_needed[index] = true;
      return;
    }
  };
  for (const Fault& fault : fault_catalogue()) keep_first_to_expose(fault);
  for (const Slip& slip : all_slips()) keep_first_to_expose(slip.fault);
  return is_needed;
}

bool fits_a_round(const Input& cases) {
  return cases.size() <= judge_case_count && to_text(cases).size() < small_suite_bytes;
}

}  // namespace

Input first_round(const Input& small_suite) {
  const std::vector<bool> is_needed = needed_in(small_suite);
  // The suite's spare boards make room first, and then the last of the opening questions.
  for (Input opening = opening_questions();; opening.pop_back()) {
    Input cases = opening;
    expose(fault_named("wormholes-from-previous-case"), cases);
    const std::size_t questions = cases.size();
    cases.insert(cases.end(), small_suite.begin(), small_suite.end());
    for (std::size_t index = small_suite.size(); index-- > 0 && !fits_a_round(cases);) {
      if (!is_needed[index]) cases.erase(cases.begin() + questions + index);
    }
    if (fits_a_round(cases) || opening.empty()) return cases;
  }
}

}  // namespace pincheck::web

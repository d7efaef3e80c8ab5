#include "web/core/rounds/plan.hpp"

#include <algorithm>

#include "explain/suspects.hpp"
#include "harness/minimize/minimize.hpp"

namespace pincheck::web {
namespace {

// They take 35 KB, and a Python solution half a second.
constexpr std::size_t questions_in_a_round = 600;
// At this pace the first round's questions get through most situations.
constexpr std::size_t new_situations = 5;
constexpr Seconds work_for_shrinking{1};

std::size_t situations_on(const Board& board) { return exercise_of(board).used.count(); }

int count_stopped(std::span<const Fault* const> faults, const Board& board) {
  return std::ranges::count_if(faults, [&](const Fault* fault) {
    return std::holds_alternative<FailureKind>(reply_of(*fault, board));
  });
}

Input with_questions(Input cases, const Evidence& evidence) {
  const Risks risks(evidence.exchanges);
  std::multimap<std::tuple<int, double, std::size_t>, Board> by_risk;
  for (const Question& question : all_questions().first(questions_in_a_round)) {
    const Situations& used = question.exercise.used;
    const auto is_its = [&](const Exchange& exchange) {
      return exchange.question->board == question.board;
    };
    if (std::ranges::none_of(evidence.exchanges, is_its))
      by_risk.emplace(
          std::tuple(count_stopped(evidence.like, question.board), risks.of(used), used.count()),
          question.board);
  }
  for (const auto& [risk, board] : by_risk) cases.push_back(board);
  return cases;
}

// As far as the minimizer gets with a fault in the program's place, which costs no round.
Board shrunk_for(const Fault& fault, Board board) {
  for (const Question& question : all_questions()) {
    if (question.board.size() < board.size() &&
        reply_of(fault, question.board) != Reply(question.answer))
      board = question.board;
  }
  InProcess model = fault.subject(View::maximum_only);
  FailingInput failing{{board}, std::get<Failure>(check(model, {&board, 1}).verdict)};
  shrink_quickly(model, failing, {}, work_for_shrinking);
  return failing.input[0];
}

// The board after the case that is likeliest to have left something behind.
Input pair_for(const SeenCase& leftover, std::span<const Fault* const> like) {
  for (std::size_t index = leftover.index; !like.empty() && index-- > 0;) {
    Input pair{leftover.round->cases[index], leftover.board()};
    InProcess model = like[0]->subject(View::maximum_only);
    if (failure_in(check(model, pair).verdict) != nullptr) return pair;
  }
  return {leftover.round->cases[leftover.index - 1], leftover.board()};
}

// Of a round that printed nothing: the largest board if small ones have passed since, and otherwise
// the small one with most in it.
Board likeliest_to_stop(const Record& record) {
  const Round& silent = *std::ranges::find_if(record.rounds(), &Round::is_silent);
  const bool has_passed_small_ones =
      std::ranges::any_of(record.rounds(), std::not_fn(&Round::is_silent));
  return std::ranges::max(silent.cases, {}, [&](const Board& board) {
    return has_passed_small_ones ? std::size_t(board.size())
           : is_small(board)     ? situations_on(board)
                                 : 0;
  });
}

}  // namespace

// Questions that bring in the situations a few at a time come first, so that the place where a
// program stops says much. The largest board comes last.
Input first_round(const Suites& suites) {
  Input cases;
  Exercise so_far;
  while (cases.size() + suites.small.size() + 1 < judge_case_count) {
    const Question& next = *std::ranges::max_element(all_questions(), {}, [&](const Question& one) {
      const std::size_t brought_in = (one.exercise.used & ~so_far.used).count();
      return std::tuple(std::ranges::count(cases, one.board) == 0,
                        -static_cast<int>(std::max(brought_in, new_situations)),
                        (one.exercise.tested & ~so_far.tested).count());
    });
    cases.push_back(next.board);
    so_far = {so_far.used | next.exercise.used, so_far.tested | next.exercise.tested};
  }
  cases.insert(cases.end(), suites.small.begin(), suites.small.end());
  cases.push_back(suites.full.back());
  return cases;
}

Input next_round(const Record& record, const Evidence& evidence) {
  if (record.rounds().size() == max_rounds) return {};
  if (const std::optional<SeenCase> leftover = record.leftover())
    return leftover->index == 1 ? Input{} : pair_for(*leftover, evidence.like);
  const bool is_last = record.rounds().size() + 1 == max_rounds;
  const auto alone = [&](const Board& board) {
    return record.alone(board) ? Input{} : Input{board};
  };
  std::vector<SeenCase> wrong = record.seen_cases();
  std::erase_if(wrong, std::not_fn(&SeenCase::is_wrong));
  if (wrong.empty())
    return is_last ? Input{likeliest_to_stop(record)} : with_questions({}, evidence);
  const std::vector<const Fault*>& like = evidence.like;
  const SeenCase failure = simplest_of(wrong);
  if (!is_small(failure.board())) return alone(failure.board());
  // Only a failure within the judge's number of cases can be put down to an earlier case.
  const bool seems_a_leftover =
      !like.empty() && reply_of(*like[0], failure.board()) == Reply(failure.answer().score);
  if (seems_a_leftover)
    return with_questions(alone(record.own_failure().value_or(failure).board()), evidence);

  const bool is_explained = evidence.examination && evidence.examination->unexplained == 0;
  const Board board = (is_explained || is_last) && !like.empty()
                          ? shrunk_for(*like[0], failure.board())
                          : failure.board();
  const bool may_stop = like.empty() ? failure.is_breakdown() : count_stopped(like, board) > 0;
  if (is_explained || (may_stop && is_last)) return alone(board);
  return with_questions(may_stop ? Input{} : alone(board), evidence);
}

}  // namespace pincheck::web

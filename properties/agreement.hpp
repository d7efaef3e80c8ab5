// The central check: a subject agrees with the reference on every start's score and ending, stays
// within the step bound, and has the right best score.
#pragma once

#include <cstdint>

#include "engine/solver.hpp"
#include "properties/check.hpp"
#include "properties/subject.hpp"

namespace pincheck {

// How many steps the reference may take on one board. When they run out, the starts played so far
// are the sample; a larger effort plays the same ones first.
namespace effort {
inline constexpr std::int64_t quick = 60'000;
inline constexpr std::int64_t thorough = 20'000'000;
// Every start of any judge-legal board.
inline constexpr std::int64_t complete = 2'000'000'000;
}  // namespace effort

struct Tally {
  std::uint64_t boards = 0;
  std::uint64_t games = 0;
  // Boards on which the reference played a sample of the starts.
  std::uint64_t sampled_boards = 0;
  int largest_size = 0;

  Tally& operator+=(const Tally& other);
};

class Agreement : public Check {
 public:
  explicit Agreement(Subject subject, View view = View::every_start,
                     std::int64_t step_effort = effort::thorough)
      : subject_(std::move(subject)), view_(view), effort_(step_effort) {}

  std::optional<Failure> run(const Input& input) override;

  // Checks one more case of a session that the caller keeps. The failure has no case index.
  std::optional<Failure> run_case(Session& session, const Board& board);

  // Hears of each board that passed, with a start that reaches its answer.
  void on_pass(std::function<void(const Board&, Start)> listener) {
    on_pass_ = std::move(listener);
  }

  Tally take_tally() { return std::exchange(tally_, {}); }

 private:
  std::optional<Failure> compare_games(const Board& board, const Reply& reply, Best& best);
  std::optional<Failure> compare_game(const Board& board, Start start, const Outcomes& outcomes,
                                      Best& best, std::int64_t& steps_left);

  Subject subject_;
  View view_;
  std::int64_t effort_;
  engine::Solver oracle_;
  Tally tally_;
  std::function<void(const Board&, Start)> on_pass_;
};

// The board's answer, on which both engines agree. Throws std::logic_error if they do not: nobody
// is ever accused on the word of one engine.
Best certified_best(const Board& board);

}  // namespace pincheck

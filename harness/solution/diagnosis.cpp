#include "harness/solution/diagnosis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <variant>

#include "properties/edits.hpp"
#include "properties/faults/catalogue.hpp"
#include "properties/generators/families.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr std::size_t wanted_boards = 2000;
constexpr int wanted_hangs = 4;
// One coincidence on the finding itself is no likeness.
constexpr int min_shared_mistakes = 5;

// The answers to a list of cases in one session, or how it breaks down on the way.
using Behaviour = std::variant<std::vector<long long>, FailureKind>;

bool is_breakdown(const Behaviour& behaviour) {
  return std::holds_alternative<FailureKind>(behaviour);
}

Behaviour behaviour_of(const Fault& fault, std::span<const Board> cases) {
  const std::unique_ptr<Session> session = fault.subject().open();
  std::vector<long long> answers;
  const auto answer_all = [&] {
    for (const Board& board : cases)
      answers.push_back(session->answer(board, View::maximum_only).best.score);
    return std::nullopt;
  };
  const std::optional<Failure> breakdown = catching_breakdowns(answer_all);
  return breakdown ? Behaviour(breakdown->kind) : Behaviour(std::move(answers));
}

class Inquiry {
 public:
  explicit Inquiry(ProgramCheck& check) : check_(check) {
    for (const Fault& fault : fault_catalogue()) {
      if (!fault.is_correct) suspects_.push_back(&fault);
    }
  }

  bool is_open() const { return !suspects_.empty() && !timer_.expired(); }

  // Runs the program on the cases, and clears the suspects that behave otherwise.
  void probe(const Input& cases) {
    if (cases.empty() || !is_open()) return;
    const Run run = check_.runner().run(cases);
    const Behaviour observed =
        run.breakdown ? Behaviour(run.breakdown->kind) : Behaviour(run.answers.values);
    std::erase_if(suspects_,
                  [&](const Fault* fault) { return behaviour_of(*fault, cases) != observed; });
    boards_ += cases.size();
    if (run.breakdown) ++shared_mistakes_;
    for (std::size_t index = 0; !run.breakdown && index < cases.size(); ++index) {
      if (run.answers.values[index] != oracle_.best(cases[index]).score) ++shared_mistakes_;
    }
  }

  // Draws about `count` boards. Those on which suspects part ways or go wrong are all kept, and
  // those that would hang one are run alone, as long as there is any use in it.
  void probe_with(BoardStream& stream, std::size_t count) {
    Input cases;
    for (std::size_t drawn = 0; cases.size() < count && drawn < 4 * count && is_open(); ++drawn) {
      const Input board{stream.next()};
      const Behaviour right = std::vector<long long>{oracle_.best(board[0]).score};
      std::size_t broken = 0;
      std::size_t wrong = 0;
      for (const Fault* fault : suspects_) {
        const Behaviour predicted = behaviour_of(*fault, board);
        broken += is_breakdown(predicted) ? 1 : 0;
        wrong += predicted == right ? 0 : 1;
      }
      if (broken == 0) {
        if (wrong > 0 || drawn % 3 != 0) cases.push_back(board[0]);
      } else if (broken < suspects_.size() || hangs_++ < wanted_hangs) {
        probe(board);
      }
    }
    probe(cases);
  }

  void question(BoardStream& stream) {
    for (std::size_t count = 16; boards_ < wanted_boards && is_open(); count *= 3) {
      const std::size_t before = boards_;
      probe_with(stream, std::min({count, wanted_boards - boards_, check_.cases_per_search()}));
      if (boards_ == before) break;
      count = std::min(count, wanted_boards);
    }
  }

  std::optional<std::string> conclusion() const {
    // More than two left means that the boards told little.
    if (suspects_.empty() || suspects_.size() > 2 || shared_mistakes_ < min_shared_mistakes)
      return std::nullopt;
    std::vector<std::string> descriptions;
    for (const Fault* fault : suspects_) descriptions.push_back(fault->description);
    return fmt::format("behaves like: {0} (agrees on {1} of {1} boards)",
                       joined(descriptions, "; or like: "), grouped(boards_));
  }

 private:
  ProgramCheck& check_;
  engine::Solver oracle_;
  Timer timer_{Seconds{5}};
  std::vector<const Fault*> suspects_;
  std::size_t boards_ = 0;
  int shared_mistakes_ = 0;
  int hangs_ = 0;
};

}  // namespace

std::optional<std::string> diagnose(const Finding& finding, ProgramCheck& check) {
  // The other verdicts name their cause themselves.
  const FailureKind kind = finding.failure.kind;
  if ((kind != FailureKind::wrong_answer && kind != FailureKind::endless_loop) ||
      finding.repeats.is_flaky())
    return std::nullopt;

  Inquiry inquiry(check);
  for (const Symmetry symmetry : all_symmetries) {
    Input turned;
    for (const Board& board : finding.input) turned.emplace_back(symmetry(board.grid()));
    inquiry.probe(turned);
  }
  BoardStream stream({.sizes = {judge_min_size, 12}}, Random(0));
  inquiry.question(stream);
  return inquiry.conclusion();
}

}  // namespace pincheck

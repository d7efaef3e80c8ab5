#include "explain/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <variant>

#include "harness/generators/edits.hpp"
#include "harness/generators/families.hpp"
#include "harness/search/oracle.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr std::size_t wanted_boards = 2000;
constexpr Seconds work_for_a_diagnosis{3};
constexpr int wanted_hangs = 4;
// One coincidence on the finding itself is no likeness.
constexpr int min_shared_mistakes = 5;

// The answers to a list of cases in one session, or how it breaks down on the way.
using Behaviour = std::variant<std::vector<long long>, FailureKind>;

bool is_breakdown(const Behaviour& behaviour) {
  return std::holds_alternative<FailureKind>(behaviour);
}

Behaviour behaviour_of(Subject& subject, std::span<const Board> cases, const Deadline& deadline) {
  const Run run = subject.run(cases, {deadline});
  if (const Failure* failure = failure_in(run.ending)) return failure->kind;
  std::vector<long long> scores;
  scores.reserve(run.answers.size());
  for (const Answer& answer : run.answers) scores.push_back(answer.score);
  return scores;
}

Behaviour behaviour_of(const Fault& fault, std::span<const Board> cases, const Deadline& deadline) {
  InProcess subject = fault.subject(View::maximum_only);
  return behaviour_of(subject, cases, deadline);
}

class Inquiry {
 public:
  Inquiry(Subject& subject, const Deadline& deadline)
      : subject_(subject), deadline_(deadline), work_(work_for_a_diagnosis, subject.work_clock()) {
    for (const Fault& fault : fault_catalogue()) {
      if (!fault.is_correct) suspects_.push_back(&fault);
    }
  }

  bool is_open() const { return !suspects_.empty() && !work_.expired() && !deadline_.has_passed(); }

  // Runs the subject on the cases, and clears the suspects that behave otherwise.
  void probe(const Input& cases) {
    if (cases.empty() || !is_open()) return;
    const Behaviour observed = behaviour_of(subject_, cases, deadline_);
    // A run that was cut short leaves nothing to claim.
    if (!is_breakdown(observed) && std::get<0>(observed).size() < cases.size())
      return suspects_.clear();
    std::erase_if(suspects_, [&](const Fault* fault) {
      return deadline_.has_passed() || behaviour_of(*fault, cases, deadline_) != observed;
    });
    boards_ += cases.size();
    if (is_breakdown(observed)) ++shared_mistakes_;
    for (std::size_t index = 0; !is_breakdown(observed) && index < cases.size(); ++index) {
      if (std::get<0>(observed)[index] != right_score(cases[index])) ++shared_mistakes_;
    }
  }

  // Draws about `count` boards. Those on which suspects part ways or go wrong are all kept, and
  // those that would hang one are run alone, as long as there is any use in it.
  void probe_with(BoardStream& stream, std::size_t count) {
    const std::size_t max_draws = 4 * count;
    count = std::min(count, wanted_boards - boards_);
    Input cases;
    for (std::size_t drawn = 0; cases.size() < count && drawn < max_draws && is_open(); ++drawn) {
      const Input board{stream.next()};
      const Behaviour right = std::vector<long long>{right_score(board[0])};
      std::size_t broken = 0;
      std::size_t wrong = 0;
      for (const Fault* fault : suspects_) {
        const Behaviour predicted = behaviour_of(*fault, board, deadline_);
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
      probe_with(stream, count);
      if (boards_ == before) break;
      count = std::min(count, wanted_boards);
    }
  }

  std::optional<std::string> conclusion() const {
    // More than two left means that the boards told little.
    if (suspects_.empty() || suspects_.size() > 2 || shared_mistakes_ < min_shared_mistakes ||
        deadline_.has_passed())
      return std::nullopt;
    std::vector<std::string> descriptions;
    descriptions.reserve(suspects_.size());
    for (const Fault* fault : suspects_) descriptions.push_back(fault->description);
    return fmt::format("behaves like: {0} (agrees on {1} of {1} boards)",
                       joined(descriptions, "; or like: "), grouped(boards_));
  }

 private:
  int right_score(const Board& board) const {
    return subject_.traits().is_table_engine
               ? reference_games(board, effort::thorough, deadline_).best.score
               : fast_answer(board).score;
  }

  Subject& subject_;
  const Deadline& deadline_;
  Timer work_;
  std::vector<const Fault*> suspects_;
  std::size_t boards_ = 0;
  int shared_mistakes_ = 0;
  int hangs_ = 0;
};

}  // namespace

std::optional<std::string> diagnose(Subject& subject, const Finding& finding,
                                    const Deadline& deadline) {
  // The other verdicts name their cause themselves.
  const FailureKind kind = finding.failure.kind;
  if ((kind != FailureKind::wrong_answer && kind != FailureKind::endless_loop) ||
      finding.repeats.is_flaky() || deadline.has_passed())
    return std::nullopt;

  Inquiry inquiry(subject, deadline);
  // Each run costs a start, so images share one where no hang or leftover could hide the others.
  const bool shares_a_run = kind == FailureKind::wrong_answer && finding.input.size() == 1;
  std::vector<Input> seen;
  Input images;
  for (const Symmetry symmetry : all_symmetries) {
    Input image;
    for (const Board& board : finding.input) image.emplace_back(symmetry(board.grid()));
    if (std::ranges::count(seen, image) > 0) continue;
    shares_a_run && !seen.empty() ? images.push_back(image[0]) : inquiry.probe(image);
    seen.push_back(std::move(image));
  }
  inquiry.probe(images);
  BoardStream stream({.sizes = {judge_min_size, 12}}, Random(0));
  inquiry.question(stream);
  return inquiry.conclusion();
}

}  // namespace pincheck

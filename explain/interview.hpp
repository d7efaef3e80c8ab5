// Puts the questions to a subject that may hang on any of them, or mix one case up with another.
#pragma once

#include "explain/questions.hpp"
#include "harness/findings/explanation.hpp"

namespace pincheck {

// To the last of the cases, in a run of their own. Nothing if the run was cut short.
std::optional<Reply> reply_to(Subject& subject, std::span<const Board> cases,
                              const Deadline& deadline = {});

// One breakdown is as good as another: a ball that leaves the board may crash a program or hang it.
inline bool are_alike(const Reply& one, const Reply& other) {
  return one == other || (one.index() == 1 && other.index() == 1);
}

struct Exchange {
  const Question* question = nullptr;
  Reply reply;

  bool is_wrong() const { return reply != Reply(question->answer); }
};

// How likely each situation is to break the subject down. Each breakdown is shared out among the
// situations of its board in proportion to their risks, until those settle.
class Risks {
 public:
  explicit Risks(std::span<const Exchange> exchanges);

  double of(const Situations& used) const;

  // A likely breakdown is worth its cost only as a test of a situation that is still in doubt.
  bool is_pointless(const Exercise& exercise) const;

 private:
  std::array<double, situation::count> risks_{};
  std::array<int, situation::count> tested_breakdowns_{};
};

struct Transcript {
  std::vector<Exchange> exchanges;
  // Cases of which the last is answered wrongly, though it is right alone.
  Input leftover;
};

// Asks as many as a few seconds of the subject's work allow. Once cases are seen or known to
// disturb each other, a wrong answer counts only if it was given alone.
Transcript interview(Subject& subject, bool has_leftovers, const Deadline& deadline);

}  // namespace pincheck

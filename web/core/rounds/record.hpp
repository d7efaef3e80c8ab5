// What a program has printed in the rounds so far, and what follows from that without any guess.
#pragma once

#include <span>
#include <vector>

#include "explain/interview.hpp"

namespace pincheck::web {

// Playing every slip on a larger board would take too long.
inline bool is_small(const Board& board) { return board.size() <= 12; }

struct Round {
  Input cases;
  std::vector<Best> answers;
  // To the first cases.
  std::vector<long long> given;
  // Set if the output stops early. It has a case index once it is known where.
  std::optional<Failure> breakdown;

  bool is_silent() const { return given.empty(); }
};

// One case of one round, and what the program made of it.
struct SeenCase {
  const Round* round = nullptr;
  std::size_t index = 0;
  Reply reply;

  const Board& board() const { return round->cases[index]; }
  const Best& answer() const { return round->answers[index]; }
  // The round's cases as far as this one.
  Input lead_up() const { return {round->cases.begin(), round->cases.begin() + index + 1}; }

  bool is_wrong() const { return reply != Reply(answer().score); }
  bool is_breakdown() const { return std::holds_alternative<FailureKind>(reply); }
  // No earlier case can have had a part in it.
  bool is_alone() const { return index == 0; }
};

SeenCase simplest_of(std::span<const SeenCase> cases);

class Record {
 public:
  // Cases that were seen before are no longer valid.
  void add(Round round);

  std::span<const Round> rounds() const { return rounds_; }
  std::vector<SeenCase> seen_cases() const;
  // Only those among as many cases as the judge would give.
  std::vector<SeenCase> failures() const;

  std::optional<SeenCase> alone(const Board& board) const;
  bool has_failed_alone(const Board& board) const;

  // Some board has had two different replies.
  bool depends_on_earlier_cases() const;
  // The earliest in its round of the failures on a board that is right alone.
  std::optional<SeenCase> leftover() const;
  // Some case has failed in or after the round in which that board was right alone. If none has,
  // the visitor may have mended the program in between.
  bool has_recurred(const SeenCase& leftover) const;

  // The simplest of the boards that have failed alone, or else of those that may.
  std::optional<SeenCase> own_failure() const;

 private:
  std::vector<Round> rounds_;
};

}  // namespace pincheck::web

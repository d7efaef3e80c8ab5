// Works out which rules explain a transcript's wrong replies.
#pragma once

#include "harness/search/examination/interview.hpp"
#include "harness/search/examination/slips.hpp"

namespace pincheck {

struct Culprit {
  int situation = 0;
  // Set if it foretells every one of the replies that no other culprit has a part in.
  const Slip* slip = nullptr;
  // The wrong replies to tests of this situation alone, simplest board first.
  std::vector<Exchange> evidence;
};

struct Reckoning {
  std::vector<Culprit> culprits;
  // The exchanges in which no culprit has a part.
  std::vector<Exchange> rest;
};

// What a program with this fault makes of the board alone; the right answer once time has run out.
Reply reply_of(const Fault& fault, const Board& board);

// A program that gives one number whatever the board is like any slip that stops all scoring.
bool gives_one_number(std::span<const Exchange> exchanges);

// Takes the situation or slip that best tells the wrong replies from the right ones, sets aside the
// questions that it may have spoilt, and goes on with the rest.
Reckoning find_culprits(std::span<const Exchange> exchanges);

}  // namespace pincheck

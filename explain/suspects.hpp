// Works out which rules explain a transcript's wrong replies.
#pragma once

#include "explain/interview.hpp"

namespace pincheck {

struct Culprit : Mistake {
  // The wrong replies to tests of this situation alone, simplest board first.
  std::vector<Exchange> evidence;
};

struct Attribution {
  std::vector<Culprit> culprits;
  // The exchanges in which no culprit has a part.
  std::vector<Exchange> rest;
};

// What a program with this fault makes of the board alone.
Reply reply_of(const Fault& fault, const Board& board);

// Takes the situation or slip that best tells the wrong replies from the right ones, sets aside the
// questions that it may have spoilt, and goes on with the rest.
Attribution find_culprits(std::span<const Exchange> exchanges, const Deadline& deadline = {});

}  // namespace pincheck

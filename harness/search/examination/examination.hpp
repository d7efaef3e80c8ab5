// Finds out which rules of the game a subject breaks, from its answers alone.
#pragma once

#include "harness/search/examination/interview.hpp"
#include "harness/search/examination/slips.hpp"
#include "harness/search/examination/wrong_game.hpp"

namespace pincheck {

struct Finding;

struct BrokenRule {
  int situation = 0;
  // What it does instead, if that is known.
  const Slip* slip = nullptr;
  // Tiny cases, the last of which shows it. None if only the finding's own input does.
  Input example;
  int answer = 0;
  Reply reply;
  std::optional<WrongGame> game;
  // Some more boards that fail by this rule alone.
  std::vector<Board> evidence;

  const std::string& name() const { return all_situations()[situation].rule; }
};

// The rules of a topic that hold.
struct SoundRules {
  std::string topic;
  // Of the topic's rules: all; all that no broken rule spoils; or more than half.
  enum class Extent { all, all_others, most } extent = Extent::all;
  std::vector<std::string> names;
};

struct Examination {
  std::vector<BrokenRule> broken;
  std::vector<SoundRules> sound;
  // The topics of which too little is known.
  std::vector<std::string> undecided;
  std::size_t boards = 0;
  // Wrong replies that no broken rule accounts for.
  std::size_t unexplained = 0;
};

// Nothing for a failure that is flaky or not about the rules, or if the deadline cuts it short.
std::optional<Examination> examine(Subject& subject, const Finding& finding);

}  // namespace pincheck

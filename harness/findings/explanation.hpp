// What is known of a finding's cause, as plain data. The harness stores it and shows it, and does
// not know how it is found out.
#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck {

// The game that is to blame for a failure on a board.
struct WrongGame {
  enum class How {
    scored_wrongly,
    skipped,
    scored_low_or_skipped,
    never_ends,
    breaks_down,
    false_start
  };

  Start start;
  How how = How::scored_wrongly;
  // The subject's own, if that is known.
  Path path;
};

// As stored in findings, in the order of How.
inline constexpr std::array<std::string_view, 6> wrong_game_names{
    "scored-wrongly", "skipped",     "scored-low-or-skipped",
    "never-ends",     "breaks-down", "false-start"};

// The answer to one board, or how the subject broke down on it.
using Reply = std::variant<long long, FailureKind>;

struct BrokenRule {
  std::string name;
  // "At block 4, a ball heading right should go up; yours goes down."
  Sentence sentence;
  // Tiny cases, the last of which shows it. None if only the finding's own input does.
  Input example;
  int answer = 0;
  Reply reply;
  std::optional<WrongGame> game;
  // Some more boards that fail by this rule alone.
  std::vector<Board> evidence;
};

// The rules of a topic that hold.
struct SoundRules {
  Sentence topic;
  // Of the topic's rules: all; all that no broken rule spoils; or more than half.
  enum class Extent { all, all_others, most } extent = Extent::all;
  std::vector<std::string> names;
};

// Which rules of the game the subject keeps.
struct RuleReport {
  std::vector<BrokenRule> broken;
  std::vector<SoundRules> sound;
  // The topics of which too little is known.
  Sentences undecided;
  std::size_t boards = 0;
  // Wrong replies that no broken rule accounts for.
  std::size_t unexplained = 0;
};

// As stored in findings. All but the first are of the failing case, and the last three of its best
// game. Of two that fit equally well, the earlier is named.
inline constexpr std::array<std::string_view, 12> threshold_measures{
    "cases", "size",        "answer", "track-hits",      "track-steps", "tracks",
    "runs",  "empty-cells", "pieces", "wormhole-passes", "jump",        "run-length"};

// No input that was tried has failed with less than `fails_at` of something.
struct Threshold {
  std::string_view measure;
  int fails_at = 0;
  // Of the input itself, which may be of another shape.
  int its_own = 0;
  // The most below that, and an input that has it.
  int passes_at = 0;
  Input passing;
  // Of a power of two between them.
  std::optional<int> exponent;
  // How many inputs were tried.
  int passes_below = 0;
  int passes_above = 0;
  int failures = 0;
};

// What experiments with the minimized input have shown.
struct WhatMatters {
  std::optional<Threshold> threshold;
  // What can be changed in it, and what cannot.
  Sentences freedoms;
  // The nearest input that passes, if one was found.
  Input passing;
  // What the subject's code does only when it fails, and the lines that this names.
  Sentences in_the_code;
  std::vector<std::string> sites;
};

struct Explanation {
  std::optional<RuleReport> rules;
  std::optional<WrongGame> wrong_game;
  // The catalogued fault that the whole subject behaves like.
  std::optional<Sentence> diagnosis;
  WhatMatters matters;
};

}  // namespace pincheck

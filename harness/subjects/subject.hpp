// A subject is something that answers boards: an engine, a planted fault, a linked function or a
// program. Nothing trusts it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "harness/subjects/verdict.hpp"
#include "reference/reference.hpp"
#include "support/time.hpp"

namespace pincheck {

inline constexpr std::size_t judge_stack_bytes = std::size_t{1} << 20;

// The score of a start that the subject never played.
inline constexpr int not_played = -1;

struct Answer {
  long long score = 0;
  // Most subjects show neither. One that does not count steps leaves them at 0.
  std::optional<Start> start;
  std::optional<Outcomes> outcomes;
};

// How long a subject should take on some cases.
struct Estimate {
  Seconds startup{0};
  Seconds work{0};
  // Past the first a hang is suspected, which keeps hangs cheap. Past the second it is certain.
  Seconds suspicious = forever;
  Seconds certain = forever;
};

struct Limits {
  // Waits until a hang is certain, and not just suspected.
  bool is_patient = false;
  // Stops it earlier than either, with no verdict.
  Seconds time = forever;
  std::size_t stack_bytes = judge_stack_bytes;

  Seconds time_for(const Estimate& estimate) const;
  // What it means that a run has used up that time.
  Verdict timed_out(const Estimate& estimate) const;
};

// What one fresh start of a subject made of a list of cases.
struct Run {
  // Of the first cases; of all of them if the run ended in a Pass.
  std::vector<Answer> answers;
  // Whether it got to the end. That says nothing about its answers.
  Verdict ending;
  // Its output would not satisfy the judge, though the answers could be read.
  std::optional<Failure> format_flaw;
  Seconds time{0};
  Seconds cpu{0};
};

// C and C++ are built three ways, since each shows faults that the others hide.
enum class Build { optimized, unoptimized, sanitized };

// The ball after each step of a game.
using Path = std::vector<reference::Ball>;

// Where in its source a subject spins or recurses.
struct Whereabouts {
  std::string site;
  std::string sentence;
};

struct Traits {
  // As it begins a sentence: "the table engine", "my.cpp".
  std::string name;
  // Then the table engine is never asked for help, not even for an estimate.
  bool is_table_engine = false;
  // Somebody's solution: only what the judge could give it can make it fail.
  bool is_solution = false;
  // Each run is a process: costly to start, and not sure to go the same way twice.
  bool is_process = false;
  // The largest board that it answers in reasonable time.
  int max_size = max_board_size;
  // Its answers have outcomes.
  bool shows_every_start = false;
};

class Subject {
 public:
  explicit Subject(Traits traits) : traits_(std::move(traits)) {}
  virtual ~Subject() = default;

  const Traits& traits() const { return traits_; }

  // State may carry from case to case, but not from run to run.
  virtual Run run(std::span<const Board> cases, const Limits& limits) = 0;
  virtual Estimate estimate(std::span<const Board> cases) = 0;

  // The same code built that way, or null. Throws if the machine is to blame for its absence.
  virtual Subject* build(Build which) { return which == Build::optimized ? this : nullptr; }

  // How it plays a game on the last of the cases; empty if it cannot show that.
  virtual Path trace(std::span<const Board>, Start) { return {}; }

  // Where it is stuck on the cases, if it can show that in about that time.
  virtual std::optional<Whereabouts> locate(std::span<const Board>, Seconds) {
    return std::nullopt;
  }

 private:
  Traits traits_;
};

std::size_t cells_in(std::span<const Board> cases);

}  // namespace pincheck

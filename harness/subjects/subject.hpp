// A subject is something that answers boards: an engine, a planted fault, a linked function or a
// program. Nothing trusts it.
#pragma once

#include <atomic>
#include <compare>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "harness/subjects/verdict.hpp"
#include "reference/reference.hpp"
#include "support/deadline.hpp"

namespace pincheck {

// The score of a start that the subject never played.
inline constexpr int not_played = -1;

// Why an answer that is right says nothing of the subject.
enum class Excuse {
  none,
  // Its properties, or its costs, could not be tried on the board.
  discarded,
  // It has failed, and so has its baseline.
  old_fault,
};

struct Answer {
  long long score = 0;
  // Most subjects show neither. One that does not count steps leaves them at 0.
  std::optional<Start> start;
  std::optional<Outcomes> outcomes;
  Excuse excuse = Excuse::none;
};

// How much work a subject should need for some cases. Work is measured in seconds, those of an
// ordinary idle machine; process/meter.hpp says how.
struct Estimate {
  Seconds startup{0};
  Seconds work{0};
  // What right code that has gone at this subject's pace so far could need at worst.
  Seconds max_work = work;
  // It has finished nothing comparable: no board at all, or none as large.
  bool is_guess = false;
};

// Something that a program's own code counts up, at some place in it: an address, or a line.
struct Quantity {
  // How often an edge or a loop is taken; the highest value that is compared or loaded; the span of
  // the addresses that are touched; and the heap or the stack.
  enum class Kind { count, value, index, memory };

  Kind kind = Kind::count;
  int place = 0;

  auto operator<=>(const Quantity&) const = default;
};

// What a program did in some runs: of each figure, the most that one run had.
struct Observation {
  // These two stay empty if its code cannot be watched.
  std::map<Quantity, long long> quantities;
  std::set<int> constants;
  // Without the start of the process.
  Seconds work{0};
};

struct Limits {
  // Cuts the run short, with no verdict.
  Deadline deadline;
  // Goes on until a hang is certain, and not just suspected.
  bool is_patient = false;
  // Stops it earlier than either, also with no verdict.
  Seconds work = forever;
  // The same by a program's processor time, for work that its count does not see.
  Seconds time = forever;
  std::size_t stack_bytes = judge_stack_bytes;
  // A program adds to this.
  Observation* observation = nullptr;
  // Writes the cases for a program, in place of the form of the judge's sample.
  std::function<std::string(std::span<const Board>)> write;
  // A wrong game or a broken property of linked code is only noted, and does not end the run.
  bool goes_on = false;
  // It is enough to know that it crashed. Finding out where takes longer than most runs.
  bool is_terse = false;
  // A crash with the same stack as an earlier one gets that one's report, which is as quick.
  bool reuses_reports = false;
  // Stops it with no verdict, if getting past the failures that a baseline excuses takes more.
  Seconds work_past_old_faults = forever;
};

// What one fresh start of a subject made of a list of cases.
struct Run {
  // Of the first cases; of all of them if the run ended in a Pass.
  std::vector<Answer> answers;
  // Whether it got to the end. That says nothing about its answers.
  Verdict ending;
  // Its output would not satisfy the judge, though the answers could be read.
  std::optional<Failure> format_flaw;
  Seconds cpu{0};
  std::size_t memory_bytes = 0;
  // Only if its limits told it to go on.
  std::vector<Failure> noted;
};

// C and C++ are built several ways, since each shows faults that the others hide. The observed
// one tells of its quantities.
enum class Build {
  optimized,
  unoptimized,
  sanitized,
  uncounted,
  observed,
  // These give the right answers unless they fail in their own way: by a user's own properties,
  // or by what a board costs beside a baseline.
  properties,
  sanitized_properties,
  compared,
};

// As stored in findings, in the order of Build.
inline constexpr std::array<std::string_view, 8> build_names{
    "optimized",  "unoptimized",          "sanitized", "uncounted", "observed",
    "properties", "sanitized-properties", "compared"};

constexpr bool shows_answers(Build build) { return build < Build::properties; }

// What made a build. All empty for a program that pincheck was only given to run.
struct Toolchain {
  std::string language;
  std::string compiler;
  std::string flags;
};

using Toolchains = std::map<Build, Toolchain>;

// The ball after each step of a game.
using Path = std::vector<reference::Ball>;

// The inputs that a subject must get right.
struct Domain {
  // Otherwise any board will do: a tiny one, a full one, or one with many black holes.
  bool is_legal_only = false;
  // The largest board that it answers in reasonable time.
  int max_size = max_board_size;
  // It reads its cases as text, and at most this many in a run. Others are called for each board.
  std::optional<std::size_t> cases_in_a_file;
  // A failure may need any number of calls before it.
  bool keeps_history = false;
};

// Of somebody's own engine, which is called again and again in one process.
inline constexpr Domain linked_engine_domain{
    .is_legal_only = true, .max_size = judge_max_size, .keeps_history = true};

struct Traits {
  // As it begins a sentence: "the table engine", "my.cpp".
  std::string name;
  Domain domain;
  // Then the table engine is never asked for help, not even for an estimate.
  bool is_table_engine = false;
  // Each run is a process: costly to start, and not sure to go the same way twice.
  bool is_process = false;
  // How it was built, where that is the only build there is.
  Build build = Build::optimized;

  bool reads_files() const { return domain.cases_in_a_file.has_value(); }
  // What pincheck's own code costs is known. What any other costs has to be measured.
  bool has_measured_pace() const { return is_process && !is_table_engine; }
};

class Subject {
 public:
  explicit Subject(Traits traits) : traits_(std::move(traits)) {}
  virtual ~Subject() = default;

  const Traits& traits() const { return traits_; }

  // State may carry from case to case, but not from run to run.
  virtual Run run(std::span<const Board> cases, const Limits& limits) = 0;
  virtual Estimate estimate(std::span<const Board> cases) = 0;

  // A clock that advances by the work of each run. What it decides does not depend on the load.
  Clock work_clock() const {
    return [work = work_] { return Seconds{work->load()}; };
  }

  // The same code built that way, or null. Throws if the machine is to blame for its absence.
  virtual Subject* build(Build which) { return which == Build::optimized ? this : nullptr; }

  // How it plays a game on the last of the cases; empty if it cannot show that.
  virtual Path trace(std::span<const Board>, Start, const Deadline&) { return {}; }

  // For each place of its quantities, "name.cpp:12"; or nothing for a place in a library.
  virtual std::vector<std::string> sites_of(std::span<const int> places) {
    return std::vector<std::string>(places.size());
  }

  // A subject that learns from its runs is for one thread. This is a copy for another, or null if
  // it cannot have one. What the copy learns stays with it until it is joined.
  virtual std::unique_ptr<Subject> fork() { return nullptr; }
  virtual void join(Subject& forked) { charge(forked.work_clock()()); }

 protected:
  void charge(Seconds work) { *work_ += work.count(); }
  void restart_work_clock() { work_ = std::make_shared<std::atomic<double>>(); }

 private:
  Traits traits_;
  // A copy shares it.
  std::shared_ptr<std::atomic<double>> work_ = std::make_shared<std::atomic<double>>();
};

// Stands for another subject, and leaves to that whatever it does not change.
class Decorator : public Subject {
 public:
  explicit Decorator(Subject& inner) : Subject(inner), inner_(inner) {}

  Run run(std::span<const Board> cases, const Limits& limits) override {
    return inner_.run(cases, limits);
  }
  Estimate estimate(std::span<const Board> cases) override { return inner_.estimate(cases); }
  Path trace(std::span<const Board> cases, Start start, const Deadline& deadline) override {
    return inner_.trace(cases, start, deadline);
  }
  std::vector<std::string> sites_of(std::span<const int> places) override {
    return inner_.sites_of(places);
  }

 protected:
  Subject& inner() const { return inner_; }

 private:
  Subject& inner_;
};

inline std::size_t cells_in(std::span<const Board> cases) {
  std::size_t cells = 0;
  for (const Board& board : cases) cells += board.cell_count();
  return cells;
}

}  // namespace pincheck

#pragma once

#include <optional>
#include <set>
#include <span>

#include "harness/program/answers.hpp"
#include "harness/program/pace.hpp"
#include "harness/program/program.hpp"
#include "properties/failure.hpp"

namespace pincheck {

// What one process made of a list of cases.
struct Run {
  Answers answers;
  // Why it did not get to answer them all: it hung, died, or printed nothing readable.
  std::optional<Failure> breakdown;
  Seconds time{0};
};

// Starts a program on cases, and learns its pace and habits as it goes. Knows no right answers.
class Runner {
 public:
  // Times the program's start-up.
  explicit Runner(Program program);

  // The default limit is the time after which a hang is suspected.
  Run run(std::span<const Board> cases, std::optional<Seconds> time_limit = std::nullopt,
          std::size_t stack_bytes = judge_stack_bytes);

  // Times it on open boards of growing size, which tightens the limits for large ones.
  void measure_pace();

  Pace& pace() { return pace_; }
  const Pace& pace() const { return pace_; }

  // Sentences on things that it does which are no failure here but may be one for the judge.
  const std::set<std::string>& habits() const { return habits_; }

 private:
  Exit execute(const std::string& input, Seconds time_limit, std::size_t stack_bytes) const;
  std::optional<Failure> cause_of_death(const Exit& exit, const std::string& input,
                                        Seconds time_limit, std::size_t stack_bytes) const;
  void note_habits(const Exit& exit, const Answers& answers);

  Program program_;
  Pace pace_;
  bool is_pace_measured_ = false;
  std::set<std::string> habits_;
};

}  // namespace pincheck

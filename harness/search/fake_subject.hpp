// A subject for tests: it starts no process, and its time passes on a clock of its own.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "board/legality.hpp"
#include "harness/search/sources/given_cases.hpp"
#include "harness/subjects/hang_policy.hpp"

namespace pincheck {

enum class Act { right, wrong, crash, overflow, hang, dawdle };

class FakeSubject : public Subject {
 public:
  // What it does with the case at that place in a run.
  using Script = std::function<Act(std::span<const Board> cases, std::size_t index)>;

  static constexpr Seconds startup{0.01};

  static inline const Traits solution{
      .name = "the fake",
      .domain = {.is_legal_only = true, .cases_in_a_file = judge_case_count},
      .is_process = true};
  static inline const Traits engine{
      .name = "the fake", .domain = linked_engine_domain, .is_process = true};

  explicit FakeSubject(Script script, const Traits& traits = solution)
      : Subject(traits), script_(std::move(script)) {}

  static FakeSubject doing(Act act, std::function<bool(const Board&)> when) {
    return FakeSubject(
        [act, when = std::move(when)](std::span<const Board> cases, std::size_t index) {
          return when(cases[index]) ? act : Act::right;
        });
  }

  Estimate estimate(std::span<const Board> cases) override {
    return {startup, time_per_cell * cells_in(cases)};
  }

  pincheck::Run run(std::span<const Board> cases, const Limits& limits) override {
    runs.push_back(cases.size());
    saw_illegal_input |= !is_judge_legal(Input(cases.begin(), cases.end()));
    const Estimate estimated = estimate(cases);
    if (limits.deadline.has_passed()) return {.ending = out_of_time()};
    const Seconds allowed = allowed_work(estimated, limits);
    const Seconds affordable = limits.deadline.left() / load;
    pincheck::Run run;
    Seconds work = startup;
    for (std::size_t index = 0; index < cases.size() && is_pass(run.ending); ++index) {
      const Act act = script_(cases, index);
      work += act == Act::hang     ? forever
              : act == Act::dawdle ? dawdling
                                   : time_per_cell * cases[index].cell_count();
      if (work > affordable && affordable < allowed) {
        work = affordable;
        run.ending = out_of_time();
      } else if (work > allowed) {
        work = allowed;
        run.ending = verdict_on_stopped_run(estimated, limits);
      } else if (act == Act::crash || act == Act::overflow) {
        run.ending = Failure{act == Act::crash ? FailureKind::crash : FailureKind::stack_overflow};
      } else {
        run.answers.push_back({fast_answer(cases[index]).score + (act == Act::wrong ? 1 : 0)});
      }
    }
    if (Failure* failure = std::get_if<Failure>(&run.ending); failure && !traits().reads_files())
      failure->case_index = run.answers.size();
    if (buffers_its_output && !is_pass(run.ending)) run.answers.clear();
    charge(work);
    now += load * work;
    return run;
  }

  Seconds work_done() const { return work_clock()(); }

  Budget budget(Seconds time = forever) {
    return {.time = time, .deadline = Deadline(forever, [this] { return now; })};
  }

  Seconds time_per_cell{1e-7};
  Seconds dawdling{0.3};
  // How many times longer everything takes by the clock.
  double load = 1;
  bool buffers_its_output = false;

  Seconds now{0};
  // The length of each.
  std::vector<std::size_t> runs;
  bool saw_illegal_input = false;

 private:
  Script script_;
};

// Empty 5×5 boards, with a 7×7 one at each of those places.
inline Input cases_with_seven_at(std::size_t count, std::initializer_list<std::size_t> places) {
  Input cases(count, Board(Grid(5)));
  for (const std::size_t place : places) cases[place] = Board(Grid(7));
  return cases;
}

inline bool is_seven(const Board& board) { return board.size() == 7; }

inline SearchResult search_once(Subject& subject, Input cases, const Budget& budget,
                                bool may_skip = false) {
  Source source = just("given", std::move(cases));
  source.may_skip = may_skip;
  return search({&source, 1}, subject, budget);
}

}  // namespace pincheck

#pragma once

#include <unordered_map>

#include "harness/program/runner.hpp"
#include "properties/minimizer/minimize.hpp"

namespace pincheck {

// Checks an outside program's answers. Starting a process costs as much as hundreds of boards, so
// it puts many into one, for as long as they prove not to disturb each other.
class ProgramCheck : public Check {
 public:
  explicit ProgramCheck(Program program) : runner_(std::move(program)) {}

  std::optional<Failure> run(const Input& input) override;
  std::optional<Failure> confirm(const Input& input) override;
  void rehearse(const Input& input, const Failure& failure) override;
  std::optional<Hit> first_like(const Failure& failure, std::span<const Input> candidates,
                                const Timer& timer) override;
  std::size_t batch_size() const override { return max_cases_; }
  std::uint64_t affordable_boards(Seconds time_left) const override;
  bool is_repeatable() const override { return false; }

  // Runs any number of cases, but gives only a failure that shows within the judge's 50.
  std::optional<FailingInput> search(const Input& cases);

  // For a board too costly to finish: reports only what breaks within the time.
  std::optional<Failure> glance(const Input& input, Seconds time);

  // False if the finding is a time-out that slowness could explain, or that cannot be told from
  // slowness within the time.
  bool stands(const Finding& finding, Seconds time);

  // The first thing wrong with a run of those cases.
  std::optional<Failure> judge(std::span<const Board> cases, const Run& run);

  // Normally answers that can be read are taken as they are meant. This makes a flaw a failure.
  void insist_on_format(bool insists) { insists_on_format_ = insists; }
  // The first flaw of format seen, with cases that show it.
  const std::optional<FailingInput>& format_flaw() const { return format_flaw_; }

  Runner& runner() { return runner_; }
  // How many cases one process may get in a search.
  std::size_t cases_per_search() const { return std::max<std::size_t>(max_search_cases_, 1); }

 private:
  static constexpr std::size_t many_cases = 4000;

  // Nothing if that cannot be told within the time.
  std::optional<bool> hangs_for_certain(const Input& input, Seconds time);
  std::optional<Failure> wrong_answer(const Board& board, long long answer);
  std::optional<Hit> scan(const Failure& failure, std::span<const Board> boards, const Timer& timer,
                          bool& saw_failure);
  void note_interference(std::size_t cases);

  Runner runner_;
  engine::Solver oracle_;
  std::size_t max_cases_ = many_cases;
  std::size_t max_search_cases_ = many_cases;
  std::size_t stack_bytes_ = judge_stack_bytes;
  bool insists_on_format_ = false;
  std::optional<FailingInput> format_flaw_;
  // Being sure of a hang is slow, so it is done once for each input.
  std::unordered_map<std::uint64_t, Failure> confirmed_hangs_;
};

}  // namespace pincheck

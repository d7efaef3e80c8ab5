#pragma once

#include <functional>

#include "harness/subjects/process/crash_report.hpp"
#include "harness/subjects/process/meter.hpp"
#include "harness/subjects/process/output.hpp"

namespace pincheck {

// How to start a program.
struct Launcher {
  std::function<Command(std::size_t stack_bytes)> command;
  bool is_sanitized = false;
  // For a program built from a copy of its source: the folder to run in, and the copy's name.
  // Reports show neither.
  fs::path folder;
  std::string copy_name;
  OwnFiles own_files;
  // Where it writes its quantities, if it is asked to.
  fs::path observation_file;
  // Their places are addresses in this file. Without one they are lines.
  fs::path observed_program;
};

// A contest solution may leave its memory to the system. An engine is called again and again.
enum class Leaks { ignored, fatal };

// The words as they are, under the judge's limits on stack and memory.
Launcher plain_launcher(const Words& words);

// Sanitizers need far more stack and memory than the judge gives.
Launcher sanitized_launcher(const Words& words, Leaks leaks = Leaks::ignored);

// So does a build that is observed.
Launcher roomy_launcher(const Words& words);

// Sanitizer settings under which every finding is fatal and has a stack trace.
Words sanitizer_environment(Leaks leaks = Leaks::ignored);

// An outside program, with the judge's format on its standard input and output. It learns the
// program's pace as it goes, and knows no right answers.
class Program : public Subject {
 public:
  // It has a cost model if it counts its ticks.
  Program(Traits traits, Launcher launcher, std::optional<CostModel> costs = {})
      : Subject(std::move(traits)), launcher_(std::move(launcher)), meter_(costs) {}

  Run run(std::span<const Board> cases, const Limits& limits) override;
  Estimate estimate(std::span<const Board> cases) override;
  std::vector<std::string> sites_of(std::span<const int> places) override;
  std::unique_ptr<Subject> fork() override { return fork_of(*this); }
  void join(Subject& forked) override;

  // A fork that is never joined, and so keeps no list of what it has learnt.
  std::unique_ptr<Subject> copy();

 protected:
  template <typename Derived>
  static std::unique_ptr<Subject> fork_of(const Derived& program) {
    auto forked = std::make_unique<Derived>(program);
    forked->become_a_fork();
    return forked;
  }

  const Launcher& launcher() const { return launcher_; }
  // The folder in which it runs; empty for the current one.
  const fs::path& workplace() const { return own_folder_ ? own_folder_->path() : launcher_.folder; }

  // What the output of a run that has ended says.
  virtual Run read_answers(OutputReader& output, const Exit& exit, std::size_t) {
    return output.finish(exit.succeeded());
  }

  virtual std::optional<Failure> read_report(std::string_view errors) const {
    return read_crash_report(errors, launcher_.own_files);
  }

 private:
  struct Execution {
    Exit exit;
    Reading reading;
    // What the output says.
    Run run;
  };

  void become_a_fork();
  Run run_reusing_reports(std::span<const Board> cases, Limits limits);
  Execution execute(std::span<const Board> cases, const Allowance& allowance, const Limits& limits);
  bool has_overflowed(const Exit& exit, std::span<const Board> cases, const Allowance& allowance,
                      Limits limits);

  Launcher launcher_;
  Meter meter_;
  // By the addresses of their stacks.
  std::map<std::string, Failure> reports_;
  // Only a fork has these: the charges that the original has yet to hear of, and a folder in which
  // its files meet no other run's.
  std::optional<std::vector<std::function<void(Meter&)>>> lessons_;
  std::shared_ptr<ScratchFolder> own_folder_;
};

}  // namespace pincheck

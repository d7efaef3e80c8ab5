#pragma once

#include <functional>

#include "harness/subjects/subject.hpp"

namespace pincheck {

// Stands for a subject that is given its cases in files of a limited length, each in a run of its
// own. A process costs as much as hundreds of boards, so it really puts many files into one run.
// Only when something goes wrong there does it look for a file on which that happens alone, and
// its run ends with that file. If there is none, long runs are to blame, and it gives them up.
class Batching : public Decorator {
 public:
  using IsAcceptable = std::function<bool(const Board&, const Answer&)>;

  // By default only a run that does not get to its end has gone wrong.
  Batching(Subject& subject, std::size_t file_length, IsAcceptable is_acceptable = {})
      : Decorator(subject), file_length_(file_length), is_acceptable_(std::move(is_acceptable)) {}

  Run run(std::span<const Board> cases, const Limits& limits) override;
  std::unique_ptr<Subject> fork() override;
  void join(Subject& forked) override;

  // The file with which the last run ended: a part of the cases that it was given.
  std::span<const Board> last_file() const { return last_file_; }

  // Whether that file went wrong in a run of its own, and not just once among others.
  bool has_failed_alone() const { return has_failed_alone_; }

  // How many of that many cases may still share a run.
  std::size_t max_length(std::size_t cases) const { return std::min(cases, max_length_); }

 private:
  class Job;

  // Only a fork owns the subject that it stands for.
  std::unique_ptr<Subject> forked_inner_;
  std::size_t file_length_;
  IsAcceptable is_acceptable_;
  std::size_t max_length_ = SIZE_MAX;
  int unexplained_timeouts_ = 0;
  std::span<const Board> last_file_;
  bool has_failed_alone_ = false;
};

}  // namespace pincheck

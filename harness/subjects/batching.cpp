#include "harness/subjects/batching.hpp"

#include <algorithm>

namespace pincheck {
namespace {

// A run that is this many times its start-up saves nothing more by growing, and a hang in it is
// dear.
constexpr double max_startups_per_run = 15;

// If only longer runs go wrong, runs of this length are tried before single files.
constexpr std::size_t short_run = 50;

// Into how many parts the rest of a troubled run is cut.
constexpr std::size_t parts = 4;

}  // namespace

// One call of run(). The answers so far say how far it has got.
class Batching::Job {
 public:
  Job(Batching& owner, std::span<const Board> cases, const Limits& limits)
      : owner_(owner), cases_(cases), limits_(limits), work_(limits.work, owner.work_clock()) {}

  // Answers the cases up to `end`, in runs of that length. False if the job is over.
  bool advance_to(std::size_t end, std::size_t length) {
    while (done() < end) {
      const std::size_t allowed =
          std::max(owner_.file_length_, std::min(length, owner_.max_length_));
      if (!run_part(done(), std::min(end, done() + allowed))) return false;
    }
    return true;
  }

  Run total;

 private:
  struct Attempt {
    std::size_t first = 0;
    std::size_t end = 0;
    Run run;
    // The first case that has no acceptable answer, or `end`.
    std::size_t suspect = 0;

    bool is_clean() const { return suspect == end && is_pass(run.ending); }
    bool saw_wrong_answer() const { return suspect < first + run.answers.size(); }
    // Time and memory can run out for reasons that lie with the machine.
    bool is_certain() const {
      const Failure* failure = failure_in(run.ending);
      return saw_wrong_answer() ||
             (failure != nullptr && !failure->is_suspicion && failure->kind != FailureKind::memory);
    }
  };

  std::size_t done() const { return total.answers.size(); }

  Attempt attempt(std::size_t first, std::size_t end) {
    limits_.work = work_.left();
    Attempt made{first, end, owner_.Decorator::run(cases_.subspan(first, end - first), limits_),
                 first};
    total.cpu += made.run.cpu;
    total.memory_bytes = std::max(total.memory_bytes, made.run.memory_bytes);
    while (made.saw_wrong_answer() &&
           (!owner_.is_acceptable_ ||
            owner_.is_acceptable_(cases_[made.suspect], made.run.answers[made.suspect - first]))) {
      ++made.suspect;
    }
    return made;
  }

  // Takes the answers before `end`, in place of any that were given for the same cases.
  void keep(const Attempt& made, std::size_t end) {
    total.answers.resize(made.first);
    total.answers.insert(total.answers.end(), made.run.answers.begin(),
                         made.run.answers.begin() + (end - made.first));
  }

  // Takes all of it. False if it ends the job.
  bool accept(const Attempt& made) {
    keep(made, made.first + made.run.answers.size());
    total.ending = made.run.ending;
    if (Failure* failure = std::get_if<Failure>(&total.ending); failure && failure->case_index) {
      *failure->case_index += made.first;
    }
    if (made.run.format_flaw && !total.format_flaw) {
      total.format_flaw = made.run.format_flaw;
      total.format_flaw->case_index = made.first + made.run.format_flaw->case_index.value_or(0);
    }
    owner_.last_file_ = cases_.subspan(made.first, made.end - made.first);
    owner_.has_failed_alone_ = !made.is_clean() && made.end - made.first <= owner_.file_length_;
    return made.is_clean();
  }

  bool run_part(std::size_t first, std::size_t end) {
    const Attempt together = attempt(first, end);
    const std::size_t length = owner_.file_length_;
    const bool is_undecided =
        std::holds_alternative<Inconclusive>(together.run.ending) && !together.saw_wrong_answer();
    if (together.is_clean() || end - first <= length || is_undecided) return accept(together);

    // The likeliest file ends with the suspect, so that it holds the cases that led up to it.
    const std::size_t file_end = std::max(first + length, std::min(together.suspect + 1, end));
    keep(together, file_end - length);
    const Attempt file = attempt(file_end - length, file_end);
    const Failure* death = failure_in(together.run.ending);
    const bool is_wrong = together.saw_wrong_answer();
    if (!accept(file) && (!is_wrong || file.is_certain())) return false;
    if (!is_wrong && !advance_to(end, (end - file_end + parts - 1) / parts)) return false;

    // A fault of long runs repeats itself. What does not repeat was a failure all the same.
    if (together.is_certain()) {
      const Attempt again = attempt(first, end);
      const auto* undecided = std::get_if<Inconclusive>(&again.run.ending);
      if (undecided != nullptr && !again.saw_wrong_answer() && again.suspect <= together.suspect) {
        total.ending = Inconclusive{undecided->cause};
        return false;
      }
      if (is_wrong ? !again.saw_wrong_answer() || again.suspect != together.suspect
                   : again.is_clean()) {
        keep(together, together.suspect + (is_wrong ? 1 : 0));
        total.ending = is_wrong ? Verdict() : together.run.ending;
        if (Failure* failure = std::get_if<Failure>(&total.ending)) failure->case_index.reset();
        owner_.last_file_ = cases_.subspan(file.first, length);
        owner_.has_failed_alone_ = false;
        return false;
      }
    }
    // One time-out may have been the machine's.
    if (is_wrong || !death->is_suspicion || ++owner_.unexplained_timeouts_ > 1) {
      owner_.max_length_ =
          std::min(owner_.max_length_, end - first > short_run ? short_run : length);
    }
    return is_pass(total.ending);
  }

  Batching& owner_;
  std::span<const Board> cases_;
  Limits limits_;
  Timer work_;
};

Run Batching::run(std::span<const Board> cases, const Limits& limits) {
  // Estimating plays every game, which a single file does not need.
  const Estimate estimated = cases.size() > file_length_ ? estimate(cases) : Estimate{};
  const double share = std::min(estimated.work, estimated.startup) > Seconds{0}
                           ? max_startups_per_run * estimated.startup / estimated.work
                           : 1;
  Job job(*this, cases, limits);
  job.advance_to(cases.size(),
                 share < 1 ? static_cast<std::size_t>(share * cases.size()) : cases.size());
  return std::move(job.total);
}

std::unique_ptr<Subject> Batching::fork() {
  std::unique_ptr<Subject> forked_inner = inner().fork();
  if (!forked_inner) return nullptr;
  auto forked = std::make_unique<Batching>(*forked_inner, file_length_, is_acceptable_);
  forked->forked_inner_ = std::move(forked_inner);
  forked->max_length_ = max_length_;
  forked->unexplained_timeouts_ = unexplained_timeouts_;
  return forked;
}

void Batching::join(Subject& forked) {
  const auto& other = static_cast<Batching&>(forked);
  inner().join(other.inner());
  max_length_ = std::min(max_length_, other.max_length_);
  unexplained_timeouts_ = std::max(unexplained_timeouts_, other.unexplained_timeouts_);
  last_file_ = other.last_file_;
  has_failed_alone_ = other.has_failed_alone_;
}

}  // namespace pincheck

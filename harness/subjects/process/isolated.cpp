#include "harness/subjects/process/isolated.hpp"

#include <cstring>

#include "harness/subjects/hang_policy.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "support/shared_memory.hpp"

namespace pincheck {
namespace {

// In shared memory this is followed, for each answer, by a Header and perhaps by its outcomes.
struct Progress {
  std::size_t answered = 0;
  // What the code threw. Its detail is on standard output.
  std::optional<FailureKind> failure;
};

struct Header {
  long long score = 0;
  std::optional<Start> start;
  bool has_outcomes = false;
};

int answer_into(const Shared<Progress>& shared, const InProcess& code,
                std::span<const Board> cases) {
  const InProcess::Session session = code.open();
  char* next = shared.spare();
  for (const Board& board : cases) {
    const std::variant<Answer, Failure> result = answer_or_failure(session, board);
    if (const Failure* failure = std::get_if<Failure>(&result)) {
      shared->failure = failure->kind;
      write_all(STDOUT_FILENO, failure->detail.english(), "a failure");
      return 1;
    }
    const auto& answer = std::get<Answer>(result);
    const Header header{answer.score, answer.start, answer.outcomes.has_value()};
    next = static_cast<char*>(mempcpy(next, &header, sizeof header));
    if (answer.outcomes) {
      const std::span entries = answer.outcomes->entries();
      next = static_cast<char*>(mempcpy(next, entries.data(), entries.size_bytes()));
    }
    ++shared->answered;
  }
  return 0;
}

std::vector<Answer> answers_from(const Shared<Progress>& shared, std::span<const Board> cases) {
  std::vector<Answer> answers;
  const char* next = shared.spare();
  for (const Board& board : cases.first(std::min(shared->answered, cases.size()))) {
    Header header;
    std::memcpy(&header, std::exchange(next, next + sizeof header), sizeof header);
    Answer& answer = answers.emplace_back(Answer{header.score, header.start});
    if (!header.has_outcomes) continue;
    answer.outcomes.emplace().reset(board.size());
    const std::span entries = answer.outcomes->entries();
    std::memcpy(entries.data(), std::exchange(next, next + entries.size_bytes()),
                entries.size_bytes());
  }
  return answers;
}

Traits as_process(Traits traits) {
  traits.is_process = true;
  return traits;
}

}  // namespace

Isolated::Isolated(InProcess code) : Subject(as_process(code.traits())), code_(std::move(code)) {}

Run Isolated::run(std::span<const Board> cases, const Limits& limits) {
  const Shared<Progress> shared(cases.size() * sizeof(Header) +
                                cells_in(cases) * all_headings.size() * sizeof(Outcome));
  const Estimate estimated = estimate(cases);
  const Exit exit = run_process({.function = [&] { return answer_into(shared, code_, cases); },
                                 .time_limit = allowed_work(estimated, limits),
                                 .deadline = limits.deadline});
  charge(estimated.startup + exit.time);
  Run run{.answers = answers_from(shared, cases)};
  if (shared->failure) {
    run.ending = Failure{.kind = *shared->failure, .detail = Sentence(exit.output)};
  } else if (exit.how == Exit::How::timed_out) {
    run.ending = verdict_on_stopped_run(estimated, limits);
  } else if (exit.how == Exit::How::stopped) {
    run.ending = out_of_time();
  } else if (!exit.succeeded() || run.answers.size() < cases.size()) {
    run.ending = crash_of(exit);
  }
  if (Failure* failure = std::get_if<Failure>(&run.ending)) {
    failure->case_index = std::min(run.answers.size(), cases.size() - 1);
  }
  return run;
}

Estimate Isolated::estimate(std::span<const Board> cases) {
  constexpr Seconds time_to_fork{0.0005};
  // Its pace is not learned, so it gets room for a slow machine.
  constexpr int slowest_machine = 3;
  const Seconds work = code_.estimate(cases).work;
  return {time_to_fork, work, slowest_machine * work};
}

std::shared_ptr<Subject> made_safe(const InProcess& code) {
  if (code.traits().is_table_engine) return std::make_shared<Isolated>(code);
  return std::make_shared<InProcess>(code);
}

}  // namespace pincheck

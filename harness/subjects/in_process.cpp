#include "harness/subjects/in_process.hpp"

#include "engine/solver.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "harness/subjects/process/workload.hpp"

namespace pincheck {

Run InProcess::run(std::span<const Board> cases, const Limits& limits) {
  const Timer work(forever, thread_time);
  Run run;
  run.answers.reserve(cases.size());
  const Session session = open(limits.deadline.within(limits.work));
  for (const Board& board : cases) {
    std::variant<Answer, Failure> result;
    try {
      result = answer_or_failure(session, board);
    } catch (const Deadline::Passed&) {
      run.ending = out_of_time();
      break;
    }
    if (Failure* failure = std::get_if<Failure>(&result)) {
      failure->case_index = run.answers.size();
      run.ending = std::move(*failure);
      break;
    }
    run.answers.push_back(std::get<Answer>(std::move(result)));
  }
  charge(work.elapsed());
  return run;
}

// A fixed price keeps the order of a search independent of the machine.
Estimate InProcess::estimate(std::span<const Board> cases) {
  constexpr Seconds time_per_cell{0.5e-6};
  constexpr Seconds time_per_step{2e-9};
  Estimate estimate{.work = time_per_cell * cells_in(cases)};
  // Only the table engine does not play every game step by step.
  const auto is_large = [](const Board& board) { return board.size() > max_small_workload_size; };
  if (!traits().is_table_engine && std::ranges::any_of(cases, is_large)) {
    estimate.max_work = estimate.work =
        std::max(estimate.work, time_per_step * workload_of(cases, traits()).large);
  }
  return estimate;
}

Path InProcess::trace(std::span<const Board> cases, Start start, const Deadline& deadline) {
  try {
    return tracer_ ? tracer_(cases, start, deadline) : Path{};
  } catch (const Deadline::Passed&) {
    return {};
  }
}

std::variant<Answer, Failure> answer_or_failure(const InProcess::Session& session,
                                                const Board& board) {
  const auto thrown = [](FailureKind kind, const std::exception& error) {
    return Failure{.kind = kind, .detail = say("crash.thrown", error.what())};
  };
  try {
    return session(board);
  } catch (const Breakdown& breakdown) {
    return breakdown.failure();
  } catch (const StepBudgetExceeded& error) {
    return thrown(FailureKind::endless_loop, error);
  } catch (const OutOfBounds& error) {
    return thrown(FailureKind::out_of_bounds, error);
  } catch (const std::bad_alloc&) {
    // The machine's failure, not the subject's.
    throw;
  } catch (const std::exception& error) {
    return thrown(FailureKind::crash, error);
  }
}

InProcess table_engine(View view) {
  const auto open = [view](const Deadline&) {
    return [view, solver = std::make_shared<engine::Solver>()](const Board& board) {
      const Best best = solver->best(board);
      Answer answer{best.score, best.start};
      if (view == View::every_start) solver->play_all(board, answer.outcomes.emplace());
      return answer;
    };
  };
  return {{.name = "the table engine", .is_table_engine = true}, view, open};
}

}  // namespace pincheck

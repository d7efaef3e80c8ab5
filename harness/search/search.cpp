#include "harness/search/search.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "board/legality.hpp"
#include "harness/search/batching.hpp"
#include "harness/search/confirm.hpp"
#include "harness/search/investigate.hpp"
#include "harness/search/stray_access.hpp"
#include "support/errors.hpp"
#include "support/in_order.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Turns are dealt out by the subject's work, so that they come in the same order on any machine,
// and the clock only says when they end. Shares of the budget: what one case may take, what one
// turn may take, and when the builds that were still compiling at the start join in.
constexpr double share_for_a_case = 1.0 / 10;
constexpr double share_for_a_turn = 1.0 / 16;
constexpr Seconds latest_join{1};
constexpr Seconds shortest_turn{0.001};

// A source that has yet to get one board compared is given this many turns for it.
constexpr int max_turns_for_a_board = 10;

// A source, and how far it has got.
struct Stage {
  Source& source;
  SourceTally total{source.name};
  Seconds charged{0};
  int turns = 0;
  bool is_over = false;
  bool applies = true;
};

struct Job {
  Stage* stage = nullptr;
  Subject* subject = nullptr;
  Task task;
  TaskResult result;
  Seconds time{0};
};

class Search {
 public:
  Search(std::span<Source> sources, Subject& subject, const Budget& budget)
      : subject_(subject),
        budget_(budget),
        timer_(budget.time, budget.clock),
        overtime_(budget.with_overtime(), budget.clock),
        deadline_(budget.deadline(), budget.clock),
        boards_left_(budget.boards) {
    for (Source& source : sources) stages_.push_back({source});
    budget_.is_known = [this, given = budget.is_known](const Cause& cause) {
      return (given && given(cause)) ||
             std::ranges::any_of(known_, [&](const Cause& known) { return known.explains(cause); });
    };
  }

  SearchResult run() && {
    try {
      do {
        run_in_order(
            budget_.jobs, [&] { return next_job(); }, [&](Job job) { return work(std::move(job)); },
            [&](Job job) { return take_in(std::move(job)); });
        result_.time = timer_.elapsed();
      } while (investigate_failure() && budget_.keeps_going);
    } catch (const Interrupted&) {
      result_.time = timer_.elapsed();
      investigate_failure();
    }
    // The answers of a program with a flaw of format are worth more to its author than the flaw.
    if (result_.findings.empty() || budget_.keeps_going) failing_ = std::move(format_flaw_);
    investigate_failure();
    for (const Stage& stage : stages_) {
      if (stage.applies) result_.sources.push_back(stage.total);
    }
    if (result_.tally.boards == 0 && !result_.no_verdict && !interrupted())
      result_.no_verdict = "had no answer compared";
    return std::move(result_);
  }

 private:
  // The one that has had the least of its share.
  Stage* next_stage() {
    const bool is_late =
        timer_.expired() || (format_flaw_ && timer_.elapsed() > budget_.time_with_a_format_flaw);
    Seconds charged{0};
    for (const Stage& stage : stages_) charged += stage.charged;
    const bool is_early = charged < std::min(budget_.time * share_for_a_turn, latest_join);
    if (boards_left_ == 0) return nullptr;
    const auto rank = [&](const Stage& stage) {
      return std::pair(is_early && stage.source.build != Build::optimized,
                       stage.charged / stage.source.weight);
    };
    Stage* next = nullptr;
    for (Stage& stage : stages_) {
      const int owed = stage.total.tally.boards == 0 && stage.source.may_skip
                           ? max_turns_for_a_board
                           : stage.source.min_turns;
      if (stage.is_over || (is_late && stage.turns >= owed)) continue;
      if (stage.source.may_skip && overtime_.expired()) continue;
      if (next == nullptr || rank(stage) < rank(*next)) next = &stage;
    }
    return next;
  }

  std::optional<Job> next_job() {
    const std::lock_guard lock(mutex_);
    while (Stage* stage = next_stage()) {
      throw_if_interrupted();
      Subject* subject = subject_for(*stage);
      const bool may_skip = stage->source.may_skip && stage->total.tally.boards > 0;
      std::optional<Task> task;
      if (subject != nullptr) {
        const Seconds startup = subject->estimate({}).startup;
        const Seconds time = std::max({std::min(stage->charged, budget_.time * share_for_a_turn),
                                       2 * startup, shortest_turn});
        task = stage->source.next(
            {*subject, time, boards_left_, may_skip ? budget_.time * share_for_a_case : forever});
        stage->total.is_used_up = !task;
      }
      stage->is_over = !task;
      if (!task) continue;
      ++stage->turns;
      stage->charged += task->expected_time;
      boards_left_ -= std::min(boards_left_, task->boards);
      return Job{stage, subject, *std::move(task)};
    }
    return std::nullopt;
  }

  // A solution gets files of the judge's length, as far as it can tell.
  Subject* subject_for(Stage& stage) {
    Subject* build = nullptr;
    try {
      build = subject_.build(stage.source.build);
      stage.applies = build != nullptr;
    } catch (const std::runtime_error& error) {
      give_no_verdict(stage, std::string("could not be tested in full: ") + error.what());
    }
    if (build == nullptr || !build->traits().is_solution) return build;
    const auto is_right = [](const Board& board, const Answer& answer) {
      return answer.score == fast_answer(board).score;
    };
    return &batching_.try_emplace(stage.source.build, *build, judge_case_count, is_right)
                .first->second;
  }

  Job work(Job job) const {
    const Timer timer(forever, budget_.clock);
    const Deadline deadline((job.stage->source.may_skip ? overtime_ : deadline_).left(),
                            budget_.clock);
    try {
      job.result = job.task.run(*job.subject);
    } catch (const std::runtime_error& error) {
      job.result = {{Inconclusive{std::string("could not be run: ") + error.what()}}};
    }
    job.time = timer.elapsed();
    return job;
  }

  // False once there is a failure to investigate, or a known one that ends the search.
  bool take_in(Job job) {
    const std::lock_guard lock(mutex_);
    Stage& stage = *job.stage;
    Checked checked = job.result.checked;
    if (failure_in(checked.verdict) != nullptr) {
      const Deadline deadline(deadline_.left(), budget_.clock);
      const Timer work(forever, job.subject->work_clock());
      checked = follow_up(job);
      stage.charged += work.elapsed();
    }
    stage.total.tally += checked.tally;
    stage.total.time += job.time;
    result_.tally += checked.tally;
    if (budget_.on_search) budget_.on_search(stage.source.name, result_.tally.boards);
    if (failing_ || (result_.has_failed && !budget_.keeps_going)) return false;

    const Inconclusive* undecided = std::get_if<Inconclusive>(&checked.verdict);
    if (undecided != nullptr && !(undecided->is_too_slow && stage.source.may_skip)) {
      give_no_verdict(stage, undecided->cause);
    } else if (failure_in(checked.verdict) == nullptr) {
      stage.total.skipped_boards +=
          job.task.boards - std::min(job.task.boards, checked.tally.boards);
    }
    return true;
  }

  Checked follow_up(Job& job) {
    Checked seen = job.result.checked;
    const Build build = job.stage->source.build;
    Subject& subject = *subject_.build(build);
    const Input& cases = job.result.input;
    FailingInput failing{.failure = *failure_in(seen.verdict), .build = build};
    const bool is_readable =
        failing.failure.kind == FailureKind::output_format && seen.tally.boards == cases.size();

    std::span<const Board> file = cases;
    if (is_readable) {
      const std::size_t end =
          std::max<std::size_t>(failing.failure.case_index.value_or(0) + 1, judge_case_count);
      file = file.first(std::min(end, file.size()));
      file = file.last(std::min<std::size_t>(judge_case_count, file.size()));
    } else if (batching_.contains(build)) {
      file = batching_.at(build).last_file();
    }
    const std::size_t first = file.data() - cases.data();
    failing.input.assign(file.begin(), file.end());
    if (failing.failure.case_index) *failing.failure.case_index -= first;
    if (is_readable) {
      // Only a flaw that shows within the judge's 50 cases is one.
      if (!format_flaw_ && (file.size() == cases.size() || !is_pass(check(subject, file).verdict)))
        format_flaw_ = std::move(failing);
      return seen;
    }

    // The blamed case alone says what the fault needs; a whole file holds every ingredient.
    Cause cause = cause_of(failing.failure, failing.failure.case_index
                                                ? Input{failing.input[failing.failing_case()]}
                                                : failing.input);
    cause.ingredients |= ingredient::several_cases;
    if (budget_.is_known(cause)) {
      result_.has_failed = true;
      return seen;
    }
    if (is_slow_to_confirm(subject, failing))
      adopt_stray_access(stray_access(subject_, failing), subject_, failing);
    // An interrupt must not lose what is no mere suspicion.
    if (!failing.failure.is_suspicion) failing_ = failing;
    Checked confirmed = confirm(*subject_.build(failing.build), failing, budget_);
    failing_.reset();
    if (failure_in(confirmed.verdict) != nullptr) {
      failing_ = std::move(failing);
      return seen;
    }
    // A subject that has been found slow before is not blamed for the lack of time to do so again.
    if (Inconclusive* undecided = std::get_if<Inconclusive>(&confirmed.verdict)) {
      undecided->is_too_slow |= is_known_to_be_slow_ && Deadline::has_passed();
      is_known_to_be_slow_ |= undecided->is_too_slow;
    }
    // It was cleared, so the cases that it never got to are still owed.
    confirmed.tally.boards += first;
    if (is_pass(confirmed.verdict) && first + file.size() < cases.size()) {
      job.result.input.erase(job.result.input.begin(),
                             job.result.input.begin() + first + file.size());
      job.result.checked = check(*job.subject, job.result.input);
      const Checked rest =
          failure_in(job.result.checked.verdict) != nullptr ? follow_up(job) : job.result.checked;
      confirmed = {rest.verdict, confirmed.tally += rest.tally};
    }
    return confirmed;
  }

  // False if there was none.
  bool investigate_failure() {
    if (!failing_) return false;
    const Deadline deadline(deadline_.left(), budget_.clock);
    const Failure seen = failing_->failure;
    Finding finding = investigate(subject_, *std::exchange(failing_, std::nullopt), budget_);
    const Cause cause = cause_of(finding.failure, finding.input);
    result_.has_failed = true;
    if (!budget_.is_known(cause)) result_.findings.push_back(std::move(finding));
    // The second is how it showed before the sanitizers named it.
    known_.insert(known_.end(), {cause, {seen.kind, seen.site, cause.ingredients}});
    return true;
  }

  void give_no_verdict(Stage& stage, const std::string& cause) {
    stage.is_over = true;
    if (!result_.no_verdict) result_.no_verdict = cause;
  }

  Subject& subject_;
  Budget budget_;
  Timer timer_;
  Timer overtime_;
  Timer deadline_;
  std::uint64_t boards_left_;
  std::vector<Stage> stages_;
  std::map<Build, Batching> batching_;
  // One thread hands out jobs while another takes in results.
  std::mutex mutex_;
  std::optional<FailingInput> failing_;
  std::optional<FailingInput> format_flaw_;
  std::vector<Cause> known_;
  bool is_known_to_be_slow_ = false;
  SearchResult result_;
};

}  // namespace

bool SearchResult::has_passed() const {
  return findings.empty() && !no_verdict && !has_failed && !interrupted();
}

std::uint64_t SearchResult::skipped_boards() const {
  std::uint64_t boards = 0;
  for (const SourceTally& source : sources) boards += source.skipped_boards;
  return boards;
}

SearchResult search(std::span<Source> sources, Subject& subject, const Budget& budget) {
  return Search(sources, subject, budget).run();
}

SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget) {
  Input defined = input;
  std::erase_if(
      defined, [&](const Board& board) { return subject.traits().is_solution && board.is_full(); });
  if (defined.empty())
    return {.no_verdict = "was not run: the problem leaves a board with no empty cell undefined"};
  std::vector<Source> sources = given_cases(defined);
  SearchResult result = search(sources, subject, budget);
  // The other builds saw the same boards.
  result.sources.resize(1);
  result.tally = result.sources[0].tally;
  for (Finding& finding : result.findings) finding.original = input;
  return result;
}

}  // namespace pincheck

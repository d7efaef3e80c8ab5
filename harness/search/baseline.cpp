#include "harness/search/baseline.hpp"

#include <algorithm>

#include "harness/generators/families.hpp"
#include "harness/minimize/order.hpp"
#include "harness/search/confirm.hpp"
#include "harness/search/search.hpp"
#include "harness/subjects/hang_policy.hpp"

namespace pincheck {
namespace {

// After a death, so few cases go to the next process that little is written out in vain.
constexpr std::size_t shortest_restart = 16;

// One start of a subject, with all that was wrong in it.
struct Attempt {
  Run run;
  std::multimap<std::size_t, Failure> failures;
  // How many of the cases it has dealt with.
  std::size_t end = 0;

  std::size_t next_length(std::size_t length) const {
    return is_pass(run.ending) ? 2 * length : std::max(shortest_restart, 2 * end);
  }
};

Attempt attempt(Subject& subject, std::span<const Board> cases, Limits limits) {
  limits.goes_on = true;
  Attempt made{subject.run(cases, limits)};
  made.end = made.run.answers.size();
  for (const Failure& noted : made.run.noted) made.failures.emplace(*noted.case_index, noted);
  for (std::size_t index = 0; index < made.end; ++index) {
    if (!made.failures.contains(index) &&
        made.run.answers[index].score != fast_answer(cases[index]).score)
      made.failures.emplace(index, Failure{});
  }
  if (const Failure* death = failure_in(made.run.ending)) {
    const std::size_t index = death->case_index.value_or(std::min(made.end, cases.size() - 1));
    made.failures.emplace(index, *death);
    made.end = index + 1;
  }
  return made;
}

bool is_wrong_maximum(const Failure& failure) {
  return failure.kind == FailureKind::wrong_answer && !failure.start;
}

// What the baseline makes of some cases.
class BaselineRun {
 public:
  // Thrown if it cannot be found out.
  struct Undecided {
    Sentence cause;
  };

  BaselineRun(Subject& baseline, std::span<const Board> cases, const Limits& limits,
              OldFailures& old)
      : baseline_(baseline),
        cases_(cases),
        limits_{.deadline = limits.deadline, .stack_bytes = limits.stack_bytes, .is_terse = true},
        old_(old) {
    for (std::size_t first = 0, length = cases.size(); first < cases.size();) {
      const Attempt made = run(first, std::min(length, cases.size() - first), limits_);
      for (const auto& [index, failure] : made.failures)
        failures_.emplace(first + index, Seen{failure.kind, failure.property, first});
      first += made.end;
      length = made.next_length(length);
    }
  }

  bool excuses(std::size_t index, const Failure& failure) {
    // These two are noticed some time after the call that is to blame.
    const auto is_of_its_kind = [&](const auto& other) {
      return other.second.kind == failure.kind;
    };
    if ((failure.kind == FailureKind::leak || failure.kind == FailureKind::memory) &&
        std::ranges::any_of(failures_, is_of_its_kind))
      return true;
    const auto [begin, end] = failures_.equal_range(index);
    return std::any_of(begin, end, [&](const auto& same) {
      const Seen& seen = same.second;
      switch (seen.kind) {
        // One leak in every call would otherwise excuse everything.
        case FailureKind::leak: return false;
        case FailureKind::broken_property: return seen.property == failure.property;
        case FailureKind::endless_loop:
          return hangs(index, index, failure) ||
                 (seen.first < index && hangs(seen.first, index, failure));
        default: return true;
      }
    });
  }

 private:
  struct Seen {
    FailureKind kind = FailureKind::wrong_answer;
    std::string property;
    // The case with which its process began.
    std::size_t first = 0;
  };

  Attempt run(std::size_t first, std::size_t length, const Limits& limits) {
    Attempt made = attempt(baseline_, cases_.subspan(first, length), limits);
    if (const auto* undecided = std::get_if<Inconclusive>(&made.run.ending))
      throw Undecided{undecided->cause};
    return made;
  }

  // It has timed out on the last of those cases, and may only have been slow.
  bool hangs(std::size_t first, std::size_t last, const Failure& of_the_engine) {
    Limits patiently = limits_;
    patiently.is_patient = true;
    if (old_.has_hang && of_the_engine.is_suspicion) {
      if (cases_[last].size() <= max_cheap_size) return true;
      patiently.work =
          moment + suspicious_work(baseline_.estimate(cases_.subspan(first, last + 1 - first)));
    }
    const Attempt made = run(first, last + 1 - first, patiently);
    const Failure* death = failure_in(made.run.ending);
    if (death != nullptr && death->kind == FailureKind::endless_loop) old_.has_hang = true;
    return made.failures.contains(last - first);
  }

  Subject& baseline_;
  std::span<const Board> cases_;
  Limits limits_;
  OldFailures& old_;
  std::multimap<std::size_t, Seen> failures_;
};

// One build of the engine, beside the same build of the baseline.
class Excusing : public Decorator {
 public:
  Excusing(Subject& engine, Subject& baseline, Build build, std::shared_ptr<OldFailures> old)
      : Decorator(engine), baseline_(baseline), build_(build), old_(std::move(old)) {}

  Run run(std::span<const Board> cases, const Limits& limits) override {
    Run total;
    const Timer work(limits.work, work_clock());
    std::optional<Timer> detour;
    for (std::size_t length = cases.size();
         is_pass(total.ending) && total.answers.size() < cases.size();) {
      if (detour && (work.expired() || detour->expired())) {
        total.ending = Inconclusive{say("hang.stopped", in_words(work.elapsed())), true};
        break;
      }
      const std::span rest = cases.subspan(total.answers.size());
      const std::span part = rest.first(std::min(length, rest.size()));
      Limits own = limits;
      own.work = work.left();
      own.is_terse = old_->has_crash;
      const Attempt made = attempt(inner(), part, own);
      if (!detour) detour.emplace(limits.work_past_old_faults, work_clock());
      take(made, part, own, total);
      length = made.next_length(length);
    }
    if (detour) old_->seconds_of_work += detour->elapsed().count();
    return total;
  }

  std::unique_ptr<Subject> fork() override {
    std::array forks{inner().fork(), baseline_.fork()};
    if (!forks[0] || !forks[1]) return nullptr;
    auto forked = std::make_unique<Excusing>(*forks[0], *forks[1], build_, old_);
    forked->forks_ = std::move(forks);
    return forked;
  }

  void join(Subject& forked) override {
    inner().join(*static_cast<Excusing&>(forked).forks_[0]);
    baseline_.join(*static_cast<Excusing&>(forked).forks_[1]);
  }

 private:
  // Adds its answers to the total, up to the first new failure that ends a run.
  void take(const Attempt& made, std::span<const Board> cases, const Limits& limits, Run& total) {
    total.cpu += made.run.cpu;
    total.memory_bytes = std::max(total.memory_bytes, made.run.memory_bytes);
    if (std::holds_alternative<Inconclusive>(made.run.ending)) total.ending = made.run.ending;
    const Timer work_of_the_baseline(forever, baseline_.work_clock());
    std::optional<BaselineRun> before;
    try {
      if (!made.failures.empty())
        before.emplace(baseline_, cases.first(made.failures.rbegin()->first + 1), limits, *old_);
      for (std::size_t index = 0; index < made.end; ++index) {
        const auto [first, end] = made.failures.equal_range(index);
        const auto failure = std::find_if(
            first, end, [&](const auto& each) { return !before->excuses(index, each.second); });
        if (first != end && failure == end) {
          old_->add(cases.first(index + 1), first->second, build_);
          total.answers.push_back(
              {.score = fast_answer(cases[index]).score, .excuse = Excuse::old_fault});
        } else if (first == end || is_wrong_maximum(failure->second)) {
          total.answers.push_back(made.run.answers[index]);
        } else {
          Failure told = in_full(failure->second, cases.first(index + 1), limits);
          told.case_index = total.answers.size();
          total.ending = std::move(told);
          break;
        }
      }
    } catch (const BaselineRun::Undecided& undecided) {
      total.ending = Inconclusive{say("undecided.baseline", undecided.cause)};
    }
    charge(work_of_the_baseline.elapsed());
  }

  Failure in_full(const Failure& failure, std::span<const Board> cases, Limits limits) {
    if (!std::exchange(limits.is_terse, false) || !is_crash(failure.kind)) return failure;
    const Verdict again = attempt(inner(), cases, limits).run.ending;
    return failure_in(again) != nullptr ? *failure_in(again) : failure;
  }

  Subject& baseline_;
  Build build_;
  std::shared_ptr<OldFailures> old_;
  // Only a fork has them.
  std::array<std::unique_ptr<Subject>, 2> forks_;
};

// A build that dies on every board would excuse every failure. These runs also teach its pace: from
// here on it is asked only where the engine fails, and might never finish a run to learn from.
void try_out(Subject& baseline, Build build) {
  const auto answers = [&](const Board& board) {
    const Run run = baseline.run({&board, 1}, {.goes_on = true, .is_terse = true});
    if (const auto* undecided = std::get_if<Inconclusive>(&run.ending))
      throw std::runtime_error("its baseline " + undecided->cause.english());
    return !run.answers.empty();
  };
  const Input empty_boards{Board(Grid(judge_min_size)), Board(Grid(max_cheap_size))};
  if (std::ranges::count_if(empty_boards, answers) > 0) return;
  constexpr std::size_t further_boards = 20;
  BoardStream boards({{judge_min_size, max_cheap_size}}, Random(1));
  if (std::ranges::none_of(boards.take(further_boards), answers)) {
    throw std::runtime_error("the " + std::string(build_names[static_cast<int>(build)]) +
                             " build of its baseline answers no board at all");
  }
}

}  // namespace

void OldFailures::add(std::span<const Board> calls, const Failure& failure, Build build) {
  if (is_crash(failure.kind)) has_crash = true;
  const Input blamed{calls.back()};
  const std::lock_guard lock(mutex_);
  FailingInput& sample =
      samples_[{{failure.kind, "", ingredients_of(blamed)}, shows_answers(build)}];
  if (sample.input.empty() || is_simpler(blamed, {sample.input.back()}))
    sample = {{calls.begin(), calls.end()}, failure, build};
}

std::vector<FailingInput> OldFailures::take_samples() {
  const std::lock_guard lock(mutex_);
  std::vector<FailingInput> samples;
  for (auto& [cause, sample] : std::exchange(samples_, {})) samples.push_back(std::move(sample));
  return samples;
}

std::shared_ptr<Builds> without_old_faults(const std::shared_ptr<Subject>& engine,
                                           const std::shared_ptr<Subject>& baseline,
                                           const std::shared_ptr<OldFailures>& old) {
  const auto excusing = [=](Build build) -> std::shared_ptr<Subject> {
    Subject* now = engine->build(build);
    Subject* before = now != nullptr ? baseline->build(build) : nullptr;
    // A baseline without properties excuses no broken one.
    if (before == nullptr) return {engine, now};
    try_out(*before, build);
    return std::make_shared<Excusing>(*now, *before, build, old);
  };
  const auto builds = std::make_shared<Builds>(excusing(Build::optimized));
  for (std::size_t number = 1; number < build_names.size(); ++number) {
    const auto build = static_cast<Build>(number);
    builds->add(build, [=, made = std::shared_ptr<Subject>()]() mutable {
      return (made ? made : made = excusing(build)).get();
    });
  }
  return builds;
}

Age age_of(Subject& excusing, const Input& cases, Build build, const Deadline& deadline) {
  Age age = Age::none;
  for (const Build each :
       std::set{build, Build::optimized, Build::sanitized, Build::sanitized_properties}) {
    Subject* built = excusing.build(each);
    if (built == nullptr) continue;
    const Checked checked = check(*built, cases, {.limits = {deadline}});
    if (!is_pass(checked.verdict)) return Age::new_fault;
    if (checked.tally.old_failures > 0) age = Age::old_fault;
  }
  return age;
}

std::optional<FailingInput> confirm_sample(Subject& engine, const FailingInput& sample,
                                           std::span<const KnownFault> listed,
                                           const Deadline& deadline) {
  const unsigned ingredients = ingredients_of({sample.input.back()}) | ingredient::several_cases;
  const auto covers_it = [&](const KnownFault& fault) {
    const FailureKind kind = fault.cause.kind;
    return (kind == sample.failure.kind || (is_crash(kind) && is_crash(sample.failure.kind))) &&
           (fault.cause.ingredients & ~ingredients) == 0;
  };
  if (std::ranges::any_of(listed, covers_it)) return std::nullopt;
  const std::optional<FailingInput> again =
      replay_with_history(*engine.build(sample.build), sample.input, sample.failure, deadline);
  if (!again) return std::nullopt;
  Source source = just("an old fault", again->input);
  source.build = sample.build;
  const SearchResult result =
      search({&source, 1}, engine, {.minimizing = std::nullopt, .deadline = deadline});
  if (result.findings.empty()) return std::nullopt;
  return result.findings.front();
}

}  // namespace pincheck

#include "harness/search/sources/given_cases.hpp"

#include <algorithm>

#include "harness/subjects/hang_policy.hpp"

namespace pincheck {
namespace {

constexpr double share_of_certainty = 0.5;
constexpr int max_repeats = 40;
constexpr Seconds work_for_repeats{1};

using Way = TaskResult (*)(Subject&, const Input&, CheckOptions);

// A Batching points into the cases that it has run, so those must be the result's own.
TaskResult run_once(Subject& subject, const Input& input, CheckOptions options) {
  TaskResult result{.input = input, .options = std::move(options)};
  result.checked = check(subject, result.input, result.options);
  return result;
}

TaskResult run_repeatedly(Subject& subject, const Input& input, CheckOptions options) {
  const Timer work(work_for_repeats, subject.work_clock());
  TaskResult result = run_once(subject, input, options);
  if (!subject.traits().has_measured_pace()) return result;
  // The other builds need time too.
  options.limits.deadline = options.limits.deadline.share(0.25);
  for (int runs = 1; runs < max_repeats && is_pass(result.checked.verdict) && !work.expired();
       ++runs) {
    const Checked again = check(subject, result.input, options);
    if (std::holds_alternative<Inconclusive>(again.verdict)) break;
    result.checked = again;
  }
  return result;
}

// The first build has finished them, so this one is more likely slow than hanging. Short of
// certainty, a time-out still has to be confirmed.
TaskResult run_patiently(Subject& subject, const Input& input, CheckOptions options) {
  options.limits.is_patient = true;
  options.limits.work = share_of_certainty * certain_work(subject.estimate(input));
  return run_once(subject, input, std::move(options));
}

TaskResult run_briefly(Subject& subject, const Input& input, CheckOptions options) {
  options.limits.is_patient = true;
  options.limits.work = subject.estimate({}).startup + 2 * max_observed_work;
  TaskResult result = run_once(subject, input, options);
  const auto* undecided = std::get_if<Inconclusive>(&result.checked.verdict);
  if (undecided != nullptr && undecided->is_too_slow && !options.limits.deadline.has_passed())
    return {};
  return result;
}

Source running_on(const Input& input, Build build, Way way) {
  const auto run = [input, way](Subject& subject, const Deadline& deadline) {
    return way(subject, input, CheckOptions::complete().until(deadline));
  };
  return {"the given cases",
          [task = std::optional(Task{run, input.size()})](const Turn& turn) mutable {
            if (task) task->expected_time = turn.time;
            return std::exchange(task, {});
          },
          build};
}

// A subject whose every input is written in another layout than usual.
class Rewritten : public Decorator {
 public:
  Rewritten(Subject& subject, const Layout& layout) : Decorator(subject), layout_(layout) {}

  Run run(std::span<const Board> cases, const Limits& limits) override {
    Limits rewriting = limits;
    rewriting.write = [&](std::span<const Board> some) { return to_text(some, layout_); };
    return Decorator::run(cases, rewriting);
  }

 private:
  Layout layout_;
};

SearchResult run_on_each_build(Subject& subject, const Input& cases, const Budget& budget,
                               Build blamed) {
  std::vector<Source> sources = given_cases(cases, blamed);
  SearchResult result = search(sources, subject, budget);
  // The other builds saw the same boards.
  result.sources.resize(1);
  result.tally = result.sources[0].tally;
  return result;
}

}  // namespace

std::vector<Source> given_cases(const Input& input, Build blamed) {
  using enum Build;
  std::vector<Source> sources{running_on(input, optimized, run_repeatedly)};
  for (const Build build :
       {sanitized, unoptimized, observed, uncounted, properties, sanitized_properties, compared}) {
    const bool is_brief = (build == observed || build == compared) && build != blamed;
    sources.push_back(running_on(input, build, is_brief ? run_briefly : run_patiently));
  }
  return sources;
}

SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget,
                              const Layout& layout, Build blamed) {
  Input defined = input;
  std::erase_if(defined, [&](const Board& board) {
    return subject.traits().domain.is_legal_only && board.is_full();
  });
  if (defined.empty()) return {.no_verdict = say("undecided.full-board")};
  SearchResult result = run_on_each_build(subject, defined, budget, blamed);
  if (result.has_passed() && subject.traits().reads_files() && layout != Layout{}) {
    Rewritten as_given(subject, layout);
    result = run_on_each_build(as_given, defined, budget, blamed);
    for (Finding& finding : result.findings) {
      finding.layout = layout;
      finding.remarks.push_back(say("remark.spaces"));
    }
  }
  for (Finding& finding : result.findings) {
    if (!finding.has_turned_up) finding.original = input;
  }
  return result;
}

}  // namespace pincheck

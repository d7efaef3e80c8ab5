#include "solutions/repair/attempt.hpp"

#include <algorithm>
#include <future>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/ranking.hpp"

namespace pincheck::repair {
namespace {

constexpr std::size_t plain_copy = 0;
constexpr std::size_t probed_copy = 1;

// Many edits make a program loop for ever, so a run gets only a few times the work that is to be
// expected. The text itself gets more, since what it needs is not yet known.
constexpr double margin_for_an_edit = 4;
constexpr double margin_for_the_text = 8;
constexpr std::size_t trials_for_the_pace = 4;

// A batch grows to this many times the first.
constexpr std::size_t max_batch_growth = 3;

constexpr std::size_t probed_trials = 40;

// Most edits that pass the target fail one of the first few trials.
constexpr std::size_t first_slice = 6;

// After these, an edit that has failed one is only asked whether it breaks any more. It may hang on
// all the rest, and only the best few are of use.
constexpr std::size_t telling_trials = 30;
constexpr std::size_t kept_partial_edits = 2;

// A target that costs more is not worth running before that first slice has been passed.
constexpr double max_steps_to_go_first = 50'000;

// Two faults can cancel out on a board, so that mending one of them breaks it.
constexpr int mended_for_one_broken = 2;

bool may_yet_be_right(const Candidate& candidate) {
  return candidate.broken <= 1 + candidate.mended / 2;
}

auto complexity_of(const Trial& trial) {
  return std::tuple(trial.input.size(), trial.input[0].size(), trial.input[0].piece_count());
}

void note_outcome(Candidate& candidate, const Target& tried, bool passed_before, bool passes) {
  candidate.mended += passes && !passed_before ? 1 : 0;
  candidate.broken += !passes && passed_before ? 1 : 0;
  if (!passes && (!candidate.remaining ||
                  complexity_of(*tried.trial) < complexity_of(*candidate.remaining->trial)))
    candidate.remaining = tried;
}

bool breaks_too_much(const Candidate& candidate) {
  return candidate.broken * mended_for_one_broken > candidate.mended;
}

void keep_best_partial_edits(std::vector<Candidate>& candidates) {
  std::vector<Candidate> partial;
  std::ranges::copy_if(candidates, std::back_inserter(partial),
                       [](const Candidate& each) { return each.remaining.has_value(); });
  std::ranges::stable_sort(partial, std::greater{}, &Candidate::gain);
  for (std::size_t at = kept_partial_edits; at < partial.size(); ++at)
    std::erase_if(candidates, [&](const Candidate& each) { return each.edit == partial[at].edit; });
}

}  // namespace

Attempt::Attempt(const Site& site, const Copier& copier, const Trials& trials,
                 const std::string& text, Target target)
    : site_(site),
      copier_(copier),
      trials_(trials),
      syntax_(site.tools.language, text, copier.list_syntax(text)),
      target_(std::move(target)),
      ticks_per_step_(copier.ticks_per_step) {
  const Probes probes(syntax_, copier);
  if (!build_control(probes)) return;
  catch_up_with_trials();
  edits_ = edits_of(syntax_);
  rank_edits(probes);
}

int Attempt::failures() const {
  return std::ranges::count_if(std::span(baselines_).first(telling_trials),
                               [](const Baseline& each) { return !each.outcome.has_passed; });
}

// Takes the build that is quickest to compile among those that show the failure.
bool Attempt::build_control(const Probes& probes) {
  const bool needs_sanitizers =
      target_.build == Build::sanitized || target_.failure.kind == FailureKind::out_of_bounds;
  const std::array texts{syntax_.text, probes.text()};
  for (const Build build : {Build::unoptimized, Build::sanitized, Build::optimized}) {
    if (is_native(syntax_.language) ? needs_sanitizers && build == Build::unoptimized
                                    : build != Build::optimized)
      continue;
    control_ = std::make_unique<Batch>(site_, copier_, syntax_, texts, build);
    if (!control_->has(plain_copy)) continue;
    measure_pace();
    const Order order{plain_copy, target_.trial, ample_ticks(*target_.trial)};
    baselines_ = {{target_.trial, control_->run({&order, 1})[0]}};
    target_.build = build;
    if (!baselines_[0].outcome.has_passed) return true;
  }
  control_.reset();
  return false;
}

void Attempt::measure_pace() {
  std::vector<Order> orders;
  for (std::size_t at = 0; at < trials_for_the_pace; ++at) {
    const Trial& trial = trials_.all()[at];
    const double ticks = copier_.most_ticks_per_step * trial.steps;
    orders.push_back({plain_copy, &trial, static_cast<std::uint64_t>(ticks)});
  }
  const std::vector<Outcome> outcomes = control_->run(orders);
  for (std::size_t at = 0; at < orders.size(); ++at)
    ticks_per_step_ =
        std::max(ticks_per_step_, outcomes[at].ticks.value_or(0) / orders[at].trial->steps);
}

void Attempt::catch_up_with_trials() {
  std::vector<Order> orders;
  for (; known_trials_ < trials_.all().size(); ++known_trials_) {
    const Trial& trial = trials_.all()[known_trials_];
    if (&trial != target_.trial) orders.push_back({plain_copy, &trial, ample_ticks(trial)});
  }
  const std::vector<Outcome> outcomes = control_->run(orders);
  for (std::size_t at = 0; at < orders.size(); ++at)
    baselines_.push_back({orders[at].trial, outcomes[at]});
}

std::uint64_t Attempt::ample_ticks(const Trial& trial) const {
  return static_cast<std::uint64_t>(margin_for_the_text * ticks_per_step_ * trial.steps);
}

std::uint64_t Attempt::allowed_ticks(const Baseline& baseline) const {
  const double expected =
      std::max<double>(ticks_per_step_ * baseline.trial->steps, baseline.outcome.ticks.value_or(0));
  return static_cast<std::uint64_t>(margin_for_an_edit * expected);
}

void Attempt::rank_edits(const Probes& probes) {
  std::vector<Order> orders;
  for (std::size_t at = 0; at < probed_trials && control_->has(probed_copy); ++at)
    orders.push_back({probed_copy, baselines_[at].trial, allowed_ticks(baselines_[at])});
  const std::vector<Outcome> runs = control_->run(orders);
  const auto share_of_runs = [&](int probe, bool that_passed) {
    double all = 0;
    double with_it = 0;
    for (std::size_t at = 0; at < runs.size(); ++at) {
      if (baselines_[at].outcome.has_passed != that_passed) continue;
      all += 1;
      with_it += runs[at].probes.contains(probe) ? 1 : 0;
    }
    return all > 0 ? with_it / all : 1;
  };
  const auto involvement_of = [&](const Node& node) -> Involvement {
    const std::optional<int> probe = probes.probe_of(node);
    if (!probe || runs.empty() || runs[0].probes.empty()) return {};
    return {runs[0].probes.contains(*probe), share_of_runs(*probe, false),
            share_of_runs(*probe, true)};
  };
  rank(edits_, syntax_,
       {target_.trial->input, target_.failure, target_.broken_rules, involvement_of});
}

std::vector<Candidate> Attempt::try_more(int jobs) {
  catch_up_with_trials();
  const std::size_t first_round = jobs * copier_.batch_size;
  const std::size_t count =
      std::min({first_round + tried_ / 2, max_batch_growth * first_round, edits_.size() - tried_});
  const std::size_t share = (count + jobs - 1) / jobs;
  std::vector<std::future<std::vector<Candidate>>> batches;
  for (std::size_t first = 0; first < count; first += share) {
    const auto edits = std::span(edits_).subspan(tried_ + first, std::min(share, count - first));
    batches.push_back(std::async(std::launch::async, [this, edits] { return try_batch(edits); }));
  }
  std::vector<Candidate> candidates;
  for (auto& batch : batches) std::ranges::move(batch.get(), std::back_inserter(candidates));
  tried_ += count;
  return candidates;
}

std::vector<Candidate> Attempt::try_batch(std::span<const Edit> edits) const {
  std::vector<std::string> texts;
  for (const Edit& edit : edits) texts.push_back(text_with(edit));
  const Batch batch(site_, copier_, syntax_, texts, target_.build);
  std::vector<Candidate> alive;
  for (std::size_t copy = 0; copy < edits.size(); ++copy) {
    if (batch.has(copy)) alive.push_back({&edits[copy]});
  }
  // Copies that each build may not do so together, as when their arrays are too large to link.
  if (const std::size_t half = edits.size() / 2; alive.empty() && half > 0) {
    alive = try_batch(edits.first(half));
    std::ranges::move(try_batch(edits.subspan(half)), std::back_inserter(alive));
    return alive;
  }

  const std::span<const Baseline> all = baselines_;
  std::array beginning{all.first(1), all.subspan(1, first_slice)};
  if (target_.trial->steps > max_steps_to_go_first) std::swap(beginning[0], beginning[1]);
  for (const auto slice : beginning) try_slice(batch, edits, slice, alive);
  try_slice(batch, edits, all.first(telling_trials).subspan(1 + first_slice), alive);
  for (std::size_t done = telling_trials; done < all.size(); done += telling_trials) {
    keep_best_partial_edits(alive);
    try_slice(batch, edits, all.subspan(done, std::min(telling_trials, all.size() - done)), alive);
  }
  std::erase_if(alive, breaks_too_much);
  return alive;
}

void Attempt::try_slice(const Batch& batch, std::span<const Edit> edits,
                        std::span<const Baseline> slice, std::vector<Candidate>& alive) const {
  const bool is_telling = slice.data() < &baselines_[telling_trials];
  std::vector<Order> orders;
  std::vector<std::pair<Candidate*, const Baseline*>> runs;
  for (Candidate& candidate : alive) {
    for (const Baseline& baseline : slice) {
      if (!is_telling && candidate.remaining && !baseline.outcome.has_passed) continue;
      orders.push_back({static_cast<std::size_t>(candidate.edit - edits.data()), baseline.trial,
                        allowed_ticks(baseline)});
      runs.emplace_back(&candidate, &baseline);
    }
  }
  const std::vector<Outcome> outcomes = batch.run(orders);
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    const auto [candidate, baseline] = runs[at];
    const bool passes = outcomes[at].has_passed;
    if (!is_telling && passes) continue;
    note_outcome(*candidate, {.trial = baseline->trial, .build = target_.build},
                 baseline->outcome.has_passed, passes);
    if (baseline->trial == target_.trial && !passes) candidate->edit = nullptr;
  }
  std::erase_if(
      alive, [](const Candidate& each) { return each.edit == nullptr || !may_yet_be_right(each); });
}

bool Attempt::mends_one_of(const Edit& edit, std::span<const TrialGroup> groups) const {
  const std::array texts{text_with(edit)};
  const Batch batch(site_, copier_, syntax_, texts, target_.build);
  return batch.has(0) && std::ranges::any_of(groups, [&](const TrialGroup& group) {
           std::vector<Order> orders;
           for (const Baseline& baseline : baselines_) {
             if (!baseline.outcome.has_passed && std::ranges::count(group, baseline.trial) > 0)
               orders.push_back({0, baseline.trial, allowed_ticks(baseline)});
           }
           return orders.size() == group.size() &&
                  std::ranges::all_of(batch.run(orders), &Outcome::has_passed);
         });
}

const Trial* Attempt::another_failure() const {
  const bool has_ended = baselines_[0].outcome.ticks.has_value();
  const auto likeness = [&](const Baseline& each) {
    return std::tuple(each.outcome.has_passed, each.outcome.ticks.has_value() == has_ended,
                      complexity_of(*each.trial));
  };
  const Baseline& other = *std::ranges::min_element(std::span(baselines_).subspan(1), {}, likeness);
  return other.outcome.has_passed ? nullptr : other.trial;
}

void Attempt::try_again(std::vector<Candidate>& candidates, const Target& target) {
  std::vector<std::string> texts{syntax_.text};
  for (const Candidate& candidate : candidates) texts.push_back(text_with(*candidate.edit));
  const Batch batch(site_, copier_, syntax_, texts,
                    target.build == Build::sanitized ? Build::sanitized : target_.build);
  std::vector<Order> orders;
  for (std::size_t copy = 0; copy < texts.size(); ++copy) {
    if (!batch.has(copy)) return;
    orders.push_back({copy, target.trial, ample_ticks(*target.trial)});
  }
  const std::vector<Outcome> outcomes = batch.run(orders);
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    Candidate& candidate = candidates[at];
    const bool is_known_to_fail = candidate.remaining && candidate.remaining->trial == target.trial;
    note_outcome(candidate, target, outcomes[0].has_passed,
                 outcomes[at + 1].has_passed && !is_known_to_fail);
  }
  std::erase_if(candidates, breaks_too_much);
}

}  // namespace pincheck::repair

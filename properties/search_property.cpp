#include "properties/search_property.hpp"

#include <rapidcheck.h>

#include <cmath>

#include "harness/findings/report/worst_case.hpp"
#include "properties/setup.hpp"
#include "properties/test_program.hpp"
#include "support/hash.hpp"
#include "support/process.hpp"

namespace pincheck {
namespace {

// Of all cores together. It is what `pincheck test` gives on each.
constexpr Seconds time_for_a_unit_of_weight{0.18};
// What the engine's code steers gains from more time, where a blind stage mostly repeats itself.
constexpr double more_if_steered = 2;
constexpr Seconds time_for_a_case{1.5};
constexpr double share_under_sanitizers = 1.0 / 3;
constexpr double share_for_an_own_property = 1.0 / 6;

using SourceList = std::function<std::vector<Source>(const StagePlan&)>;

std::vector<Source> sources_of(std::string_view name, const StagePlan& plan) {
  std::vector<Source> sources;
  for (Stage& stage : all_stages(plan)) {
    if (stage.property == name) sources.push_back(source_of(std::move(stage)));
  }
  // A second list has a state of its own, and other boards than were tried already.
  StagePlan other = plan;
  other.seed = scramble(plan.seed);
  for (Stage& stage : all_stages(other)) {
    if (stage.property != name || stage.build != Build::optimized) continue;
    stage.name += ", under sanitizers";
    stage.build = Build::sanitized;
    stage.weight *= share_under_sanitizers;
    sources.push_back(source_of(std::move(stage)));
  }
  for (Source& source : sources) {
    if (source.learns || name == property::ordered) source.weight *= more_if_steered;
  }
  return sources;
}

// CTest runs tests side by side, and a busy machine must not make for a thinner search; nor must an
// old fault, within reason. The wall's clock only ends the wait for an engine that sleeps.
Clock processor_clock() {
  static constexpr int busiest_machine = 10;
  static constexpr int longest_detour = 3;
  const auto detour = [old = engine_under_test().old] {
    return Seconds{old ? old->seconds_of_work.load() : 0};
  };
  return [=, began = processor_time(), earlier_detour = detour(), wall = Timer()] {
    const Seconds spent = processor_time() - began;
    return std::max({spent - (detour() - earlier_detour), spent / longest_detour,
                     wall.elapsed() / busiest_machine});
  };
}

Budget budget_for(std::span<const Source> sources) {
  Budget budget = budget_for_a_test();
  budget.time = Seconds{0};
  for (const Source& source : sources)
    budget.time += setup().depth * source.weight * time_for_a_unit_of_weight;
  budget.time_for_a_case = setup().depth * time_for_a_case;
  budget.jobs = core_count();
  budget.turns_ahead = turns_ahead_for_all_cores;
  budget.deadline = Deadline(forever, processor_clock());
  return budget;
}

SearchResult search_as_a_property(Subject& engine, StagePlan plan, const SourceList& sources_for) {
  std::vector<Source> sources;
  std::optional<Search> search;
  double tests = 0;
  const bool holds = rc::check([&] {
    // The search has a minimizer of its own, which can survive a crash.
    plan.seed =
        *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    if (!search) {
      sources = sources_for(plan);
      search.emplace(sources, engine, budget_for(sources));
    }
    // The last test also waits for the turns that are still owed or under way.
    const double share = ++tests < setup().tests ? tests / setup().tests : HUGE_VAL;
    RC_ASSERT(search->advance_to(share));
  });
  if (!search) return {.no_verdict = say("undecided.no-test")};
  SearchResult result = search->finish();
  if (!holds && result.has_passed()) result.no_verdict = say("undecided.gave-up");
  return result;
}

void add_worst_case(Subject& engine, const Records& records, SearchResult& result) {
  Budget budget = budget_for_a_test();
  budget.recall_known = nullptr;
  const std::optional<WorstCase> worst =
      measure_worst_case(engine, Build::optimized, records, time_for_a_case, budget);
  if (!worst) return;
  result.findings = worst->timing.result.findings;
  if (!result.has_passed()) return;
  std::ranges::for_each(in_english(worst->remarks), remark);
  remark(save(*worst, engine.traits().name, fs::absolute(worst_cases_folder)).remark.english());
}

}  // namespace

SearchResult check_property(std::string_view name, Subject& engine, const StagePlan& plan) {
  if (std::optional<SearchResult> failed = prepare_for_a_hang()) return *std::move(failed);
  SearchResult result = search_as_a_property(
      engine, plan, [name](const StagePlan& seeded) { return sources_of(name, seeded); });
  // An old fault may spoil every board of one kind, and slows the search down.
  result.require(name == property::small && result.tally.excused == 0 ? handful_of_boards : 1);
  if (name == property::small) result.require_unexcused(min_unexcused_boards);
  if (name == property::costs) result.require_unexcused(1);
  if (name == property::extremes && result.has_passed())
    add_worst_case(engine, *plan.records, result);
  return result;
}

SearchResult check_own_properties(Subject& engine, const StagePlan& plan) {
  SearchResult result = search_as_a_property(engine, plan, [&](const StagePlan& seeded) {
    return sources_for_own_properties(engine, seeded, share_for_an_own_property);
  });
  result.require(1);
  result.require_unexcused(min_unexcused_boards);
  // It tells nothing of how far the engine was driven.
  result.tally.reach = {};
  return result;
}

}  // namespace pincheck

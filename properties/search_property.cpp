#include "properties/search_property.hpp"

#include <rapidcheck.h>

#include "explain/explain.hpp"
#include "harness/findings/report/worst_case.hpp"
#include "properties/setup.hpp"
#include "properties/test_program.hpp"
#include "support/process.hpp"

namespace pincheck {
namespace {

// `pincheck test` gives a stage about 0.2 s on each core for a unit of its weight, and a case 1.5
// s.
constexpr Seconds time_for_a_unit_of_weight{0.36};
constexpr Seconds time_for_a_case{1.5};
constexpr Seconds work_for_minimizing{10};
constexpr double share_under_sanitizers = 1.0 / 3;

std::vector<Source> sources_of(std::string_view name, const StagePlan& plan, bool with_sanitizers) {
  std::vector<Source> sources;
  for (Stage& stage : all_stages(plan)) {
    if (stage.property == name && (with_sanitizers || stage.build != Build::sanitized))
      sources.push_back(source_of(std::move(stage)));
  }
  // A second list has the same boards, and a state of its own.
  for (Stage& stage : with_sanitizers ? all_stages(plan) : std::vector<Stage>{}) {
    if (stage.property != name || stage.build != Build::optimized) continue;
    stage.name += ", under sanitizers";
    stage.build = Build::sanitized;
    stage.weight *= share_under_sanitizers;
    sources.push_back(source_of(std::move(stage)));
  }
  return sources;
}

// CTest runs tests side by side, and a busy machine must not make for a thinner search. The wall's
// clock only ends the wait for an engine that sleeps.
Clock processor_clock() {
  static constexpr int busiest_machine = 10;
  return [began = processor_time(), wall = Timer()] {
    return std::max(processor_time() - began, wall.elapsed() / busiest_machine);
  };
}

Budget budget_for(std::span<const Source> sources) {
  Budget budget{.time = Seconds{0},
                .time_for_a_case = setup().depth * time_for_a_case,
                .minimizing_work = work_for_minimizing,
                .may_change_kind = true,
                .on_finding = explain,
                .deadline = Deadline(forever, processor_clock())};
  for (const Source& source : sources)
    budget.time += setup().depth * source.weight * time_for_a_unit_of_weight;
  return budget;
}

void add_worst_case(Subject& engine, const Records& records, SearchResult& result) {
  const std::optional<WorstCase> worst =
      measure_worst_case(engine, Build::optimized, records, time_for_a_case, budget_for({}));
  if (!worst) return;
  result.findings = worst->timing.result.findings;
  if (!result.has_passed()) return;
  std::ranges::for_each(in_english(remarks_on(*worst)), remark);
  remark(save(*worst, engine.traits().name, fs::absolute(worst_cases_folder)).remark.english());
}

}  // namespace

SearchResult check_property(std::string_view name, Subject& engine, StagePlan plan,
                            bool with_sanitizers) {
  std::vector<Source> sources;
  std::optional<Search> search;
  double tests = 0;
  const bool holds = rc::check([&] {
    // The search has a minimizer of its own, which can survive a crash.
    plan.seed =
        *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    if (!search) {
      sources = sources_of(name, plan, with_sanitizers);
      search.emplace(sources, engine, budget_for(sources));
    }
    RC_ASSERT(search->advance_to(++tests / setup().tests));
  });
  if (!search) return {.no_verdict = say("undecided.no-test")};
  SearchResult result = search->finish();
  if (!holds && result.has_passed()) result.no_verdict = say("undecided.gave-up");
  result.require(name == property::small ? handful_of_boards : 1);
  if (name == property::extremes && result.has_passed())
    add_worst_case(engine, *plan.records, result);
  return result;
}

}  // namespace pincheck

#include "fuzz/campaign/stage_search.hpp"

namespace pincheck::fuzz {

void search_the_stages(const CampaignPlan& plan, Subject& subject, std::uint64_t seed, Seconds time,
                       Triager& triager, Scoreboard& scoreboard,
                       const std::function<bool()>& should_stop) {
  StagePlan stages = plan.stages;
  stages.seed = seed;
  std::vector<Source> sources = all_sources(stages);
  // The rest of the round is all under sanitizers.
  std::erase_if(sources, [](const Source& source) { return source.build == Build::sanitized; });
  Budget budget = triage_budget();
  budget.time = time;
  budget.keeps_going = true;
  budget.known = triager.open_faults(plan.targets.front());

  // The status and a request to stop wait no longer than this.
  constexpr Seconds step{0.2};
  Search search(sources, subject, budget);
  Tally told;
  for (double share = 0; share < 1 && !search.failure() && !should_stop();) {
    share = std::min(1.0, share + step / time);
    search.advance_to(share);
    const Tally& tally = search.so_far().tally;
    scoreboard.add_executions(TargetKind::differential, tally.boards - told.boards);
    scoreboard.add_progress(tally.cpu - told.cpu, Extent::of(tally.reach));
    told = tally;
  }
  if (search.so_far().no_verdict) triager.give_no_verdict(*search.so_far().no_verdict);
  if (search.failure()) triager.deal_with(*search.failure());
}

}  // namespace pincheck::fuzz

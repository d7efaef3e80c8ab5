#include "solutions/repair/fresh_search.hpp"

#include "harness/search/sources/given_cases.hpp"
#include "harness/search/sources/stages.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace pincheck::repair {
namespace {

// Of the language's default time. The broad set has already removed the edits that fail often.
constexpr double share_of_a_search = 0.15;

// What fails is only wanted as a trial, so it need not be the smallest.
constexpr Seconds time_to_minimize{4};

constexpr Seconds a_day = std::chrono::days{1};

}  // namespace

SearchResult search_afresh(const Site& site, const Settings& settings, const std::string& text,
                           const Input& failing, std::uint64_t seed) try {
  Solution solution(settings.source, site.build_folder.runtime_folder, text, site.deadline);
  // A search does not count its waits for compilers, and goes into overtime. On this clock all its
  // time is up when ours is.
  const auto clock = [&site, own = solution.clock()] {
    return own() + (site.deadline.has_passed() ? a_day : Seconds{0});
  };
  const Budget budget{
      .time =
          std::min(share_of_a_search * solution.built().default_budget, site.deadline.left() / 2),
      .minimizing = time_to_minimize,
      .minimizing_work = time_to_minimize / 4,
      .may_change_kind = true,
      .on_finding = [&](Finding& finding, Subject&,
                        const Deadline& deadline) { solution.locate(finding, deadline); },
      .deadline = Deadline(forever, clock)};
  std::vector<Source> stages = all_sources(
      {solution.subject().traits().domain, seed, settings.regressions, solution.literals()});
  for (Source& source : given_cases(failing)) {
    source.may_skip = true;
    stages.push_back(std::move(source));
  }
  SearchResult result = search(stages, solution.subject(), budget);
  throw_if_interrupted();
  if (result.findings.empty()) site.deadline.throw_if_passed();
  return result;
} catch (const UsageError&) {
  // A compiler that was stopped looks like one that refused.
  site.deadline.throw_if_passed();
  return {.no_verdict = say("undecided.no-compile")};
}

}  // namespace pincheck::repair

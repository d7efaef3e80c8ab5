#include "explain/matters/in_the_code.hpp"

#include <algorithm>
#include <cmath>

#include "harness/findings/threshold.hpp"
#include "harness/generators/games/tracks.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr Seconds work_for_watching{2};
constexpr std::size_t watched_failures = 4;
constexpr std::size_t watched_passes = 16;
// More than these single out nothing.
constexpr std::size_t max_named_sites = 3;
// No smaller number is the limit of a type or of a table by design.
constexpr int least_limit_exponent = 6;
constexpr int hair = 4;

using Quantities = std::map<Quantity, long long>;

// By how many times two inputs differ, in their sizes and their longest tracks.
double unlikeness(const Input& one, const Input& other) {
  const auto apart = [](double some, double more) {
    return std::abs(std::log((some + 1) / (more + 1)));
  };
  const Tracks mine = tracks_of(one.back());
  const Tracks theirs = tracks_of(other.back());
  return apart(cells_in(one), cells_in(other)) + apart(mine.count, theirs.count) +
         std::min(apart(mine.most_steps, theirs.most_steps),
                  apart(mine.most_hits, theirs.most_hits));
}

std::vector<const Input*> most_like_the_first(std::span<const Experiment> results, bool has_failed,
                                              std::size_t count) {
  std::vector<std::pair<double, const Input*>> ranked;
  for (const Experiment& result : results) {
    if (result.has_failed == has_failed)
      ranked.emplace_back(unlikeness(results[0].input, result.input), &result.input);
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  std::vector<const Input*> inputs;
  for (const auto& entry : std::span(ranked).first(std::min(count, ranked.size())))
    inputs.push_back(entry.second);
  return inputs;
}

class Watch {
 public:
  Watch(Subject& subject, const Deadline& deadline)
      : subject_(subject), deadline_(deadline), work_(work_for_watching, subject.work_clock()) {}

  // Empty if the run died, or if there is no work left for it.
  Quantities on(const Input& input) {
    Observation seen;
    if (work_.expired()) return {};
    const Run run = subject_.run(
        input, {.deadline = deadline_, .work = work_.left() / 2, .observation = &seen});
    return is_pass(run.ending) ? seen.quantities : Quantities{};
  }

 private:
  Subject& subject_;
  const Deadline& deadline_;
  Timer work_;
};

// A quantity that is higher on every failing input than on any that passes.
struct Lead {
  Quantity quantity;
  long long when_failing = 0;
  long long when_passing = 0;
};

// Of the leads that are alike, with their lines in order.
std::vector<std::string> sites_of(std::span<const Lead> leads, Subject& subject) {
  std::vector<int> places;
  for (const Lead& lead : leads) places.push_back(lead.quantity.place);
  std::vector<std::string> sites = subject.sites_of(places);
  std::erase(sites, "");
  std::ranges::sort(sites, {},
                    [](const std::string& site) { return std::pair(site.size(), site); });
  sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
  return sites;
}

// "a.cpp:12, 40".
Sentence in_a_list(std::span<const std::string> sites) {
  Sentences parts;
  for (std::size_t at = 0; at < sites.size(); ++at) {
    const bool is_same_file = at > 0 && before(sites[at], ":") == before(sites[at - 1], ":");
    parts.emplace_back(is_same_file ? after(sites[at], ":") : sites[at]);
  }
  return listed(parts);
}

void add_branches(WhatMatters& matters, std::vector<Lead> leads, int passes, Subject& subject) {
  std::erase_if(leads, [](const Lead& lead) {
    return lead.quantity.kind != Quantity::Kind::count || lead.when_passing > 0;
  });
  const std::vector<std::string> sites = sites_of(leads, subject);
  if (sites.empty() || sites.size() > max_named_sites) return;
  matters.in_the_code.push_back(say("matters.branch", in_a_list(sites), passes));
  matters.sites.insert(matters.sites.end(), sites.begin(), sites.end());
}

// A value says more than a count, and of several the one that comes closest to its limit.
void add_limit(WhatMatters& matters, std::vector<Lead> leads, Subject& subject) {
  // Of so many quantities some cross a power of two by chance, but not by a hair.
  std::erase_if(leads, [&](const Lead& lead) {
    const std::optional<int> exponent = power_of_two_between(lead.when_passing, lead.when_failing);
    const bool is_borne_out = lead.when_failing - lead.when_passing <= hair ||
                              (matters.threshold && matters.threshold->exponent == exponent);
    return lead.quantity.kind > Quantity::Kind::value || exponent < least_limit_exponent ||
           !is_borne_out;
  });
  std::ranges::stable_sort(leads, {}, [](const Lead& lead) {
    return std::tuple(lead.quantity.kind != Quantity::Kind::value,
                      static_cast<double>(lead.when_failing) / lead.when_passing,
                      lead.when_failing);
  });
  for (auto first = leads.begin(); first != leads.end();) {
    const Lead lead = *first;
    const auto last = std::find_if(first, leads.end(), [&](const Lead& other) {
      return other.quantity.kind != lead.quantity.kind || other.when_failing != lead.when_failing ||
             other.when_passing != lead.when_passing;
    });
    std::vector<std::string> sites = sites_of({std::exchange(first, last), last}, subject);
    if (sites.empty()) continue;
    sites.resize(std::min(sites.size(), max_named_sites));
    const int exponent = *power_of_two_between(lead.when_passing, lead.when_failing);
    matters.in_the_code.push_back(
        say(lead.quantity.kind == Quantity::Kind::value ? "matters.value" : "matters.count",
            in_a_list(sites), grouped(lead.when_failing), grouped(lead.when_passing),
            say("matters.power", grouped(1ULL << exponent), exponent)));
    matters.sites.insert(matters.sites.end(), sites.begin(), sites.end());
    return;
  }
}

}  // namespace

void add_what_the_code_does(WhatMatters& matters, Subject& builds, const Finding& finding,
                            std::span<const Experiment> results, const Deadline& deadline) {
  if (!builds.traits().has_measured_pace() || matters.passing.empty()) return;
  Subject* observed = builds.build(Build::observed);
  Subject& subject = observed != nullptr ? *observed : builds;
  Watch watch(subject, deadline);
  Quantities least_failing = watch.on(results[0].input);
  Quantities most_passing = least_failing.empty() ? Quantities{} : watch.on(matters.passing);
  if (most_passing.empty()) return;
  int passes = 1;
  for (const Input* input : most_like_the_first(results, false, watched_passes)) {
    const Quantities seen = *input != matters.passing ? watch.on(*input) : Quantities{};
    passes += seen.empty() ? 0 : 1;
    for (const auto& [quantity, amount] : seen)
      most_passing[quantity] = std::max(most_passing[quantity], amount);
  }
  for (const Input* input : most_like_the_first(results, true, watched_failures)) {
    Quantities seen = *input != results[0].input ? watch.on(*input) : Quantities{};
    if (seen.empty()) continue;
    for (auto& [quantity, amount] : least_failing) amount = std::min(amount, seen[quantity]);
  }

  std::vector<Lead> leads;
  for (const auto& [quantity, amount] : least_failing) {
    if (amount > most_passing[quantity])
      leads.push_back({quantity, amount, most_passing[quantity]});
  }
  add_limit(matters, leads, subject);
  // What a stray write sets off later is no lead to the line that is known already.
  if (!cause_of(finding.failure).has_a_line()) add_branches(matters, leads, passes, subject);
}

}  // namespace pincheck

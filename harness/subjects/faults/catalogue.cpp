#include "harness/subjects/faults/catalogue.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/subjects/faults/chapters.hpp"
#include "support/errors.hpp"

namespace pincheck {
namespace {

bool has_a_name(const Fault& fault) { return !fault.name.empty(); }

}  // namespace

InProcess Fault::subject(View view) const {
  const auto rules = [this] {
    faults::Rules planted;
    plant(planted);
    return planted;
  };
  return {{.name = (is_correct ? "the variant " : "the fault ") + name,
           .domain = {.max_size = judge_max_size}},
          rules().shows_maximum_only ? View::maximum_only : view,
          [=](const Deadline& deadline) { return faults::open_model(rules(), view, deadline); },
          [=](std::span<const Board> cases, Start start, const Deadline& deadline) {
            return faults::trace_model(rules(), cases, start, deadline);
          }};
}

Fault combined(const Fault& one, const Fault& other) {
  const auto plant = [=](faults::Rules& rules) {
    one.plant(rules);
    // A fault may keep tables, which it sizes when a board is loaded.
    const auto first = std::exchange(rules.load, faults::Rules().load);
    other.plant(rules);
    rules.load = [first, second = rules.load](Grid& grid) {
      first(grid);
      second(grid);
    };
  };
  return {one.name + '+' + other.name, plant};
}

std::span<const Fault> all_faults() {
  static const std::vector<Fault> every = [] {
    std::vector<Fault> all;
    for (const auto chapter :
         {faults::wormhole_faults, faults::start_and_ending_faults, faults::leftover_faults,
          faults::limit_faults, faults::bounce_faults, faults::correct_variants}) {
      for (Fault& fault : chapter()) all.push_back(std::move(fault));
    }
    std::stable_partition(all.begin(), all.end(), has_a_name);
    return all;
  }();
  return every;
}

std::span<const Fault> fault_catalogue() {
  return {all_faults().begin(), std::ranges::partition_point(all_faults(), has_a_name)};
}

const Fault& fault_named(std::string_view name) {
  for (const Fault& fault : fault_catalogue()) {
    if (fault.name == name) return fault;
  }
  throw UsageError("there is no fault \"" + std::string(name) + "\"; `pincheck faults` lists them");
}

InProcess subject_named(std::string_view fault_name, View view) {
  return fault_name.empty() ? table_engine(view) : fault_named(fault_name).subject(view);
}

}  // namespace pincheck

#include "properties/faults/catalogue.hpp"

#include "board/legality.hpp"
#include "properties/faults/chapters.hpp"
#include "support/errors.hpp"

namespace pincheck {

Subject Fault::subject() const {
  const auto open = [this] {
    faults::Rules rules;
    plant(rules);
    return faults::open_model(std::move(rules));
  };
  return {(is_correct ? "the variant " : "the fault ") + name, open, judge_max_size};
}

std::span<const Fault> fault_catalogue() {
  static const std::vector<Fault> catalogue = [] {
    std::vector<Fault> all;
    for (const auto chapter :
         {faults::wormhole_faults, faults::start_and_ending_faults, faults::leftover_faults,
          faults::limit_faults, faults::bounce_faults, faults::correct_variants}) {
      for (Fault& fault : chapter()) all.push_back(std::move(fault));
    }
    return all;
  }();
  return catalogue;
}

const Fault& fault_named(std::string_view name) {
  for (const Fault& fault : fault_catalogue()) {
    if (fault.name == name) return fault;
  }
  throw UsageError("there is no fault \"" + std::string(name) + "\"; `pincheck faults` lists them");
}

Subject subject_named(std::string_view fault_name) {
  return fault_name.empty() ? table_engine() : fault_named(fault_name).subject();
}

}  // namespace pincheck

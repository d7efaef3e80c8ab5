// Whether a failure is that of a fault which has a finding already. A search that keeps going and a
// campaign's triage both decide it here.
#pragma once

#include "harness/findings/finding.hpp"
#include "harness/search/budget.hpp"

namespace pincheck {

KnownFault known_fault_of(const Finding& finding, std::string name = {});

// The first whose line is the failure's, or whose ingredients it has.
const KnownFault* likely_fault(std::span<const KnownFault> known, const Cause& cause);

// How closely to look at a failure that is likely to be a known fault's.
enum class Scrutiny {
  none,
  // It is minimized if it lacks something that each known fault needs.
  if_it_differs,
  full,
};

// The scrutiny that keeps such looks within their share of the time that has passed.
Scrutiny affordable_scrutiny(Seconds spent, Seconds passed, const Deadline& deadline);

// Whether that scrutiny takes the failure for the likely fault's without running anything.
bool is_known_at_sight(const FailingInput& failing, std::span<const KnownFault> known,
                       const KnownFault* likely, Scrutiny scrutiny);

// Null if it is a new fault. To tell, it may shrink the failure, without leaving its fault.
const KnownFault* recognize(Subject& builds, FailingInput& failing,
                            std::span<const KnownFault> known, const KnownFault* likely,
                            Scrutiny scrutiny, Budget budget);

struct Investigated {
  Finding finding;
  // Only the finding's line or its trigger has shown that it is this fault's.
  const KnownFault* known = nullptr;
};

// Investigates a new failure without sliding into a known fault, and gives it its trigger.
Investigated investigate_beside(std::span<const KnownFault> known, Subject& builds,
                                FailingInput failing, Budget budget);

}  // namespace pincheck

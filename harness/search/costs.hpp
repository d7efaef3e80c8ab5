// What a board costs an engine, against what it costs the engine's baseline.
#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck {

// It leaves room for a rewrite, but not for a step up in complexity.
inline constexpr double default_max_slowdown = 3;

// The two builds of an engine that say what a board costs it.
struct CostedBuilds {
  std::shared_ptr<Subject> observed;
  // Observing takes so much time that it would hide what a library takes.
  std::shared_ptr<Subject> optimized;
};

// Runs each case alone on both. It fails where the engine needs over that many times the baseline's
// work or memory, and more than a margin. Other faults are not its business: it gives the right
// answers, and excuses a board that either breaks down on. To an observer it adds how near to
// failing it came, which a climb then raises.
std::shared_ptr<Subject> comparing_costs(const CostedBuilds& engine, const CostedBuilds& baseline,
                                         double max_slowdown);

}  // namespace pincheck

#pragma once

#include "fuzz/campaign/campaign.hpp"
#include "harness/cli/command.hpp"

namespace pincheck {

// Turns what a fuzz worker failed on into a stored finding, unless one explains it already.
struct Triage {
  std::optional<Cause> operator()(const fuzz::Suspicion& suspicion,
                                  const fuzz::IsKnown& is_known) const;

  const Arguments& arguments;
  fs::path findings_folder;
  std::uint64_t seed = 0;
  // The target is somebody's own engine.
  bool is_foreign = false;
};

}  // namespace pincheck

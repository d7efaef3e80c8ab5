// The sentences and scenes that every form of a finding shares.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/findings/finding.hpp"
#include "harness/findings/report/scene.hpp"
#include "harness/generators/games/reach.hpp"
#include "support/files.hpp"

namespace pincheck {

// Two such boards fit a terminal side by side.
inline constexpr int max_small_board = 10;

// "Wrong answer", "Wrong only after an earlier case", "Stack overflow".
Sentence verdict_of(const Finding& finding);

// What went wrong, in one sentence.
Sentence headline_of(const Finding& finding);

// All that is said last, before the remarks: the sound rules, the diagnosis and the claims.
Sentences notes_of(const Finding& finding);

// What stands under the picture of the failing case.
Sentences captions_of(const Finding& finding, const Scene& scene);

std::span<const BrokenRule> broken_rules_of(const Finding& finding);

// At most two cases that lead up to the failing one.
std::vector<Scene> earlier_scenes_of(const Finding& finding);

// The failing case, with the game that goes wrong if one can be blamed.
std::vector<Scene> scenes_of(const Finding& finding);

// The same, and beside it the nearest board that passes. A large board comes whole, and then in
// close-ups.
std::vector<Scene> pictures_of(const Finding& finding);

// The release and the commit that this program was built from.
std::string_view version();

// What built this program, and so the table engine and the catalogued faults.
Toolchains own_toolchains();

// "C++; g++ 12.2.0; -std=gnu++14 -O2", or nothing.
std::string describe(const Toolchain& toolchain);

// What a pass covered; and the same with what it never reached, in a few lines.
Sentences covered_by(const Reach& reach);
std::string describe(const Reach& reach);

}  // namespace pincheck

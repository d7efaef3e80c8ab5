// Failures of the reader target. Its inputs are bytes and not boards, so libFuzzer's own minimizer
// fits, and there is no picture.
#pragma once

#include "fuzz/campaign/libfuzzer.hpp"
#include "fuzz/campaign/triage.hpp"
#include "harness/findings/recheck.hpp"

namespace pincheck::fuzz {

inline constexpr const char* reader_subject = "the text reader";

// Gives the finding in that folder whose fault it is, which it stores if none is open. Nothing if
// the failure was the machine's.
std::optional<std::string> triage_text(const TargetProgram& target, const Artifact& artifact,
                                       std::span<const KnownFault> open, const fs::path& findings,
                                       std::uint64_t seed);

Rechecked recheck_text(const TargetProgram& target, const StoredFinding& stored);

}  // namespace pincheck::fuzz

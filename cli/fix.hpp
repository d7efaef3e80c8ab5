// What `test` does about a repair once it has a finding.
#pragma once

#include "cli/subject.hpp"

namespace pincheck::cli {

// Refuses, before any work is done, a --fix that cannot be carried out.
void check_fix(const Options& options);

// Looks for a repair, says what came of it, and leaves fix.patch in the finding's folder. Gives the
// value of the key "repair".
Json fix(const Options& options, Solution& solution, const Finding& finding,
         const fs::path& folder);

// Without --fix: mentions it, and removes a patch that was made for an older text.
void offer_fix(const Options& options, const fs::path& folder);

}  // namespace pincheck::cli

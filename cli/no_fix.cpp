// Stands for fix.cpp in a build that leaves repair out.
#include "cli/fix.hpp"
#include "support/errors.hpp"

namespace pincheck::cli {

void check_fix(const Options& options) {
  if (options.fix) throw UsageError("--fix needs a pincheck that was built with PINCHECK_REPAIR");
}

Json fix(const Options&, Solution&, const Finding&, const fs::path&) { return {}; }

void offer_fix(const Options&, const fs::path&) {}

}  // namespace pincheck::cli

#include "harness/findings/investigate.hpp"

namespace pincheck {
namespace {

// A hang will hang there too, so it is given only what its honest work needs.
constexpr Seconds work_to_start{0.1};
constexpr int slowdown_by_sanitizers = 20;

Build sanitized_form_of(Build build) {
  const bool has_properties = build == Build::properties || build == Build::sanitized_properties;
  return has_properties ? Build::sanitized_properties : Build::sanitized;
}

}  // namespace

std::optional<Failure> stray_access(Subject& builds, const FailingInput& failing,
                                    const Deadline& deadline) {
  try {
    const Build build = sanitized_form_of(failing.build);
    Subject* sanitized = build == failing.build ? nullptr : builds.build(build);
    if (sanitized == nullptr) return std::nullopt;
    Limits limits{deadline};
    if (failing.failure.kind == FailureKind::endless_loop)
      limits.work = work_to_start + slowdown_by_sanitizers * builds.estimate(failing.input).work;
    const Run run = sanitized->run(failing.input, limits);
    const Failure* failure = failure_in(run.ending);
    if (failure != nullptr &&
        (failure->kind == FailureKind::out_of_bounds || failure->kind == FailureKind::crash) &&
        !failure->site.empty()) {
      return *failure;
    }
  } catch (const std::runtime_error&) {
    // The finding stands without a second opinion.
  }
  return std::nullopt;
}

bool adopt_stray_access(const std::optional<Failure>& stray, const Subject& builds,
                        FailingInput& failing) {
  if (builds.traits().is_table_engine || !stray || stray->kind != FailureKind::out_of_bounds)
    return false;
  failing.failure = *stray;
  failing.build = sanitized_form_of(failing.build);
  failing.rejected.reset();
  return true;
}

}  // namespace pincheck

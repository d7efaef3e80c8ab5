#include "fuzz/campaign/report/words.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

// More digits would claim more than a forecast knows.
std::string roughly(Seconds time) {
  constexpr std::array<std::pair<double, const char*>, 4> units{
      {{86'400, "day"}, {3600, "hour"}, {60, "minute"}, {1, "second"}}};
  const auto [length, name] = *std::find_if(units.begin(), units.end() - 1, [&](const auto& unit) {
    return time.count() >= 1.5 * unit.first;
  });
  const double count = std::max(1.0, time.count() / length);
  return counted(std::llround(count < 10 ? count : 5 * std::round(count / 5)), name);
}

}  // namespace

std::string state_of(const StoredFinding& finding) {
  return finding.state.is_reopened() ? "reopened" : finding.state.name();
}

std::string describe(const Hits& hits) {
  if (!hits.first_seen || !hits.last_seen) return counted(hits.count, "hit");
  return fmt::format("{}, first seen {}, last {}", counted(hits.count, "hit"),
                     describe_date(*hits.first_seen), describe_date(*hits.last_seen));
}

std::string describe_coverage(const Status& status) {
  // A command's code cannot be watched.
  std::string text = status.coverage.edges > 0 ? counted(status.coverage.edges, "edge") + ", " : "";
  text += counted(status.coverage.features, "feature");
  if (const std::optional<double> seconds = status.seconds_since_new_feature)
    text += "; none new for " + pincheck::describe(Seconds{*seconds});
  return text;
}

std::string describe_forecast(const Status& status) {
  if (!status.time_to_next_feature) return "too early to say when the next new feature will come";
  return "a new feature after roughly " + roughly(*status.time_to_next_feature) +
         " more; this says nothing about bugs";
}

}  // namespace pincheck::fuzz

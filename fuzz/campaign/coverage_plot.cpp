#include "fuzz/campaign/coverage_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace pincheck {

std::string plot_coverage(std::span<const fuzz::Ledger> ledgers) {
  constexpr int left = 60;
  constexpr int right = 620;
  constexpr int top = 40;
  constexpr int bottom = 300;
  constexpr int rows = 4;

  double longest = 10;
  int most = 1;
  for (const fuzz::Ledger& ledger : ledgers) {
    for (const fuzz::CoverageSample& sample : ledger.coverage) {
      longest = std::max(longest, sample.seconds);
      most = std::max(most, sample.features);
    }
  }
  const int row_height = (most / rows / 100 + 1) * 100;
  const auto x = [&](double seconds) {
    return left + (right - left) * std::log(std::max(1.0, seconds)) / std::log(longest);
  };
  const auto y = [&](double features) {
    return bottom - (bottom - top) * features / (rows * row_height);
  };

  std::string svg =
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="650" height="340" font-family="sans-serif" font-size="12">
<rect width="650" height="340" fill="white"/>
<text x="60" y="22" font-size="14">Features covered by the differential target, for each shard</text>
)";
  for (int features = 0; features <= rows * row_height; features += row_height) {
    svg += fmt::format(
        "<path d=\"M{0} {1}H{2}\" stroke=\"#dde2e8\"/><text x=\"{3}\" y=\"{4}\" "
        "text-anchor=\"end\">{5}</text>\n",
        left, y(features), right, left - 8, y(features) + 4, grouped(features));
  }
  for (const auto& [seconds, label] : {std::pair{1, "1 s"},
                                       {10, "10 s"},
                                       {60, "1 min"},
                                       {600, "10 min"},
                                       {3600, "1 h"},
                                       {28'800, "8 h"},
                                       {604'800, "1 week"}}) {
    if (seconds > longest) break;
    svg += fmt::format(
        "<path d=\"M{0:.1f} {1}V{2}\" stroke=\"#dde2e8\"/><text x=\"{0:.1f}\" y=\"{3}\" "
        "text-anchor=\"middle\">{4}</text>\n",
        x(seconds), top, bottom, bottom + 20, label);
  }
  for (const fuzz::Ledger& ledger : ledgers) {
    svg += R"(<polyline fill="none" stroke="#0072b2" stroke-width="2" points=")";
    for (const fuzz::CoverageSample& sample : ledger.coverage)
      svg += fmt::format("{:.1f},{:.1f} ", x(sample.seconds), y(sample.features));
    svg += "\"/>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace pincheck

// Features over time. Time is on a log scale, since most features are found at once.
#include <algorithm>
#include <cmath>

#include "fuzz/campaign/report/sections.hpp"
#include "fuzz/campaign/report/words.hpp"

namespace pincheck::fuzz {
namespace {

constexpr int rows = 4;
// As in the style sheet.
constexpr std::size_t colours = 4;

constexpr std::array<std::pair<int, const char*>, 7> times{{{1, "1 s"},
                                                            {10, "10 s"},
                                                            {60, "1 min"},
                                                            {600, "10 min"},
                                                            {3600, "1 h"},
                                                            {28'800, "8 h"},
                                                            {604'800, "1 week"}}};

// The lines are stretched to the width of the screen. The labels are HTML, which keeps its size.
class Plot {
 public:
  explicit Plot(std::span<const ShardStatus> shards) {
    int most = 1;
    for (const ShardStatus& shard : shards) {
      for (const CoverageSample& sample : shard.history) {
        longest_ = std::max(longest_, sample.seconds);
        most = std::max(most, sample.features);
      }
    }
    row_height_ = (most / rows / 100 + 1) * 100;
    add_axes();
    for (std::size_t index = 0; index < shards.size(); ++index) add_line(shards[index], index);
  }

  Html html() const {
    const Html lines = Html::element("svg",
                                     {{"viewBox", "0 0 100 100"},
                                      {"preserveAspectRatio", "none"},
                                      {"role", "img"},
                                      {"aria-label", "Features over time"}},
                                     lines_);
    return tag("div", "plot", lines + labels_) +
           tag("p", "aside", "Features, by the time that each shard has run. " + legend_);
  }

 private:
  // Both are in per cent.
  double x(double seconds) const {
    return 100 * std::log(std::max(1.0, seconds)) / std::log(longest_);
  }
  double y(double features) const { return 100 - 100 * features / (rows * row_height_); }

  void add_axes() {
    const auto add = [&](const std::string& path, const char* axis, const std::string& place,
                         const std::string& label) {
      lines_ += Html::element("path", {{"d", path}}, {});
      labels_ += Html::element("span", {{"class", axis}, {"style", place}}, label);
    };
    for (int features = 0; features <= rows * row_height_; features += row_height_)
      add(fmt::format("M0 {}H100", y(features)), "y", fmt::format("top:{}%", y(features)),
          grouped(features));
    for (const auto& [seconds, label] : times) {
      if (seconds <= longest_)
        add(fmt::format("M{:.1f} 0V100", x(seconds)), "x", fmt::format("left:{:.1f}%", x(seconds)),
            label);
    }
  }

  void add_line(const ShardStatus& shard, std::size_t index) {
    const std::string colour = fmt::format("series-{}", index % colours);
    std::string points;
    for (const CoverageSample& sample : shard.history) {
      // A run has no count until its workers have started.
      if (sample.features > 0)
        points += fmt::format("{:.2f},{:.2f} ", x(sample.seconds), y(sample.features));
    }
    lines_ += Html::element("polyline", {{"class", colour}, {"points", points}}, {});
    if (index < colours) legend_ += tag("span", colour, "■ " + shard.latest.shard_name) + " ";
  }

  double longest_ = 10;
  int row_height_ = 0;
  Html lines_;
  Html labels_;
  Html legend_;
};

}  // namespace

Html progress_section(const Status& status) {
  return Plot(status.shards).html() + tag("p", "Now: " + describe_coverage(status) + '.') +
         tag("p", "Forecast: " + describe_forecast(status) + '.') +
         tag("p", "aside",
             "A feature is a branch of the subject's code, or a kind of game. The count starts "
             "again when the subject changes.");
}

}  // namespace pincheck::fuzz

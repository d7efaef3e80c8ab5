// Copies of a source, built into one runner. The runner reads orders from its standard input:
//
//   COPY INPUT-FILE MAX-TICKS
//
// For each it runs that copy afresh. What the copy prints is followed by "pincheck: ticks COUNT",
// if it got to its end, and by "pincheck: ended STATUS". A probe prints "pincheck: ran NUMBER".
#pragma once

#include <set>

#include "solutions/repair/copies/copier.hpp"
#include "solutions/repair/trials.hpp"

namespace pincheck::repair {

struct Order {
  std::size_t copy = 0;
  const Trial* trial = nullptr;
  std::uint64_t max_ticks = 0;
};

struct Outcome {
  bool has_passed = false;
  // Only of a run that got to its end.
  std::optional<std::uint64_t> ticks;
  std::set<int> probes;
};

// Everything here throws Deadline::Passed once the site's time is over.
class Batch {
 public:
  Batch(const Site& site, const Copier& copier, const Syntax& syntax,
        std::span<const std::string> texts, Build build);
  Batch(const Batch&) = delete;
  ~Batch();

  // Whether that copy compiled.
  bool has(std::size_t copy) const { return runner_.has[copy]; }

  // An outcome for each order.
  std::vector<Outcome> run(std::span<const Order> orders) const;

 private:
  void run_some(std::span<const Order> orders, std::vector<Outcome>& outcomes) const;

  const Site& site_;
  fs::path folder_;
  Runner runner_;
};

}  // namespace pincheck::repair

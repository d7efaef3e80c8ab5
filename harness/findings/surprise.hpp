#pragma once

#include <cmath>

namespace pincheck {

// How many of some boards failed. A fact that splits them into groups with less surprise in all is
// one that predicts failure.
struct Failures {
  int failed = 0;
  int all = 0;

  void add(bool has_failed) { *this = {failed + (has_failed ? 1 : 0), all + 1}; }
  Failures operator+(Failures other) const { return {failed + other.failed, all + other.all}; }

  double rate() const { return all > 0 ? static_cast<double>(failed) / all : 0; }

  // In nats, of being told which of them failed.
  double surprise() const {
    const auto part = [&](double some) { return some > 0 ? -some * std::log(some / all) : 0; };
    return part(failed) + part(all - failed);
  }
};

}  // namespace pincheck

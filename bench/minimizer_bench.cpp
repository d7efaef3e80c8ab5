// RapidCheck draws large failing inputs of each catalogued fault, seeing only the maximum. It and
// the minimizer then shrink the same ones in the same time. Prints a line for each fault, and the
// totals. usage: minimizer_bench [INPUTS-PER-FAULT]
#include <fmt/format.h>
#include <rapidcheck.h>

#include <algorithm>
#include <map>
#include <set>

#include "bench/peers/shrinking.hpp"
#include "harness/findings/investigate.hpp"
#include "harness/generators/enumeration.hpp"
#include "harness/minimize/order.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

std::optional<Failure> failure_on(Subject& subject, const Input& input) {
  if (input.empty() || !is_judge_legal(input)) return std::nullopt;
  const Verdict verdict = check(subject, input).verdict;
  return is_pass(verdict) ? std::nullopt : std::optional(std::get<Failure>(verdict));
}

// For each input and each of the two.
constexpr Seconds budget{2};

constexpr Seconds clear_lag{0.05};

// How many inputs are drawn for a fault, and the least N of those that count.
constexpr int most_draws = 2000;
constexpr int large_size = 30;

struct Drawn {
  rc::Shrinkable<Input> shrinkable;
  FailingInput failing;
};

std::vector<Drawn> draw_failing(Subject& subject, std::size_t count) {
  const rc::Gen<Input> inputs = bench::listed_inputs();
  std::vector<Drawn> found;
  for (int seed = 0; seed < most_draws && found.size() < count; ++seed) {
    const rc::Shrinkable<Input> drawn = inputs(rc::Random(seed), rc::kNominalSize);
    const Input input = drawn.value();
    const std::optional<Failure> failure = failure_on(subject, input);
    if (!failure) continue;
    const FailingInput failing{input, *failure};
    if (input[failing.failing_case()].size() >= large_size) found.push_back({drawn, failing});
  }
  return found;
}

// The cases, their cells and their pieces, by which two results are compared in this order.
std::array<int, 3> bulk(const Input& input) {
  std::array<int, 3> sums{static_cast<int>(input.size()), 0, 0};
  for (const Board& board : input) {
    sums[1] += board.size() * board.size();
    sums[2] += board.piece_count();
  }
  return sums;
}

// The time stays as it is if that size is never reached.
Finding shrink_with_pincheck(const Drawn& drawn, Subject& subject, const Input& rivals,
                             Seconds& time_to_that_size) {
  const Timer timer;
  const auto note = [&](const Input& best, auto...) {
    if (bulk(best) <= bulk(rivals))
      time_to_that_size = std::min(time_to_that_size, timer.elapsed());
  };
  Finding result = investigate(subject, drawn.failing, {.minimizing = budget, .on_minimize = note});
  note(result.input);
  return result;
}

Finding shrink_with_rapidcheck(const Drawn& drawn, Subject& subject, Seconds& time_to_its_size) {
  std::array<int, 3> least = bulk(drawn.failing.input);
  Finding result{drawn.failing};
  const Timer timer;
  const auto still_fails = [&](const Input& input) {
    if (timer.elapsed() > budget) return false;
    ++result.calls;
    const std::optional<Failure> failure = failure_on(subject, input);
    const bool fails = failure && fails_the_same_way(*failure, drawn.failing.failure);
    if (fails && bulk(input) < std::exchange(least, std::min(least, bulk(input))))
      time_to_its_size = timer.elapsed();
    return fails;
  };
  result.input = rc::shrinkable::findLocalMin(drawn.shrinkable, still_fails).first;
  result.time = std::min(timer.elapsed(), budget);
  return result;
}

// The fewest pieces of a 5×5 board that fails in that way, if a sweep of up to three finds one.
std::optional<int> true_minimum(Subject& subject, const Failure& failure, int known_to_fail) {
  for (Enumeration boards(judge_min_size, 0, std::min(3, known_to_fail - 1)); !boards.is_done();
       boards.advance()) {
    const std::optional<Failure> found = failure_on(subject, {boards.board()});
    if (found && fails_the_same_way(*found, failure)) return boards.board().piece_count();
  }
  return known_to_fail <= 4 ? std::optional(known_to_fail) : std::nullopt;
}

int pieces_if_smallest(const Finding& finding) {
  const bool is_smallest = finding.input.size() == 1 && finding.input[0].size() == judge_min_size;
  return is_smallest ? finding.input[0].piece_count() : INT32_MAX;
}

using Minima = std::map<FailureKind, std::optional<int>>;

Minima true_minima(Subject& subject, const std::vector<Finding>& ours,
                   const std::vector<Finding>& theirs) {
  std::map<FailureKind, int> fewest;
  for (const auto* findings : {&ours, &theirs}) {
    for (const Finding& finding : *findings) {
      int& least = fewest.emplace(finding.failure.kind, INT32_MAX).first->second;
      least = std::min(least, pieces_if_smallest(finding));
    }
  }
  Minima minima;
  for (const auto& [kind, pieces] : fewest)
    minima[kind] = true_minimum(subject, {.kind = kind}, pieces);
  return minima;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

struct Score {
  std::vector<double> seconds;
  std::vector<double> calls;
  std::vector<double> distinct;
  int minimal = 0;
  int provable = 0;
  int smaller = 0;

  void add(const std::vector<Finding>& findings, const std::vector<Finding>& rivals,
           const Minima& minima) {
    std::set<std::uint64_t> results;
    for (std::size_t index = 0; index < findings.size(); ++index) {
      const Finding& finding = findings[index];
      seconds.push_back(finding.time.count());
      calls.push_back(finding.calls);
      results.insert(fingerprint(finding.input));
      const std::optional<int> minimum = minima.at(finding.failure.kind);
      provable += minimum ? 1 : 0;
      minimal += minimum == pieces_if_smallest(finding) ? 1 : 0;
      smaller += bulk(finding.input) < bulk(rivals[index].input) ? 1 : 0;
    }
    distinct.push_back(results.size());
  }

  void print(std::string_view name) const {
    fmt::print("| {} | {} of {} | {} of {} | {} | {} | {} |\n", name, minimal, provable, smaller,
               seconds.size(), describe(Seconds{median(seconds)}), median(calls), median(distinct));
  }
};

void run(std::size_t inputs_per_fault) {
  Score ours;
  Score theirs;
  std::vector<double> lags;
  for (const Fault& fault : fault_catalogue()) {
    if (fault.is_correct) continue;
    InProcess subject = fault.subject(View::maximum_only);
    std::vector<Finding> by_us;
    std::vector<Finding> by_them;
    for (const Drawn& drawn : draw_failing(subject, inputs_per_fault)) {
      Seconds their_time{0};
      Seconds our_time = forever;
      by_them.push_back(shrink_with_rapidcheck(drawn, subject, their_time));
      by_us.push_back(shrink_with_pincheck(drawn, subject, by_them.back().input, our_time));
      lags.push_back((our_time - their_time).count());
      if (lags.back() > clear_lag.count())
        fmt::print("  {}: {:.3f} s to RapidCheck's size, against {:.3f}\n", fault.name,
                   our_time.count(), their_time.count());
    }
    if (by_us.empty()) {
      fmt::print("{:<33} RapidCheck draws no failing input\n", fault.name);
      continue;
    }
    const Minima minima = true_minima(subject, by_us, by_them);
    const std::pair before{ours.smaller, theirs.smaller};
    ours.add(by_us, by_them, minima);
    theirs.add(by_them, by_us, minima);
    fmt::print("{:<33} {:>2} inputs: ours is smaller for {:>2}, RapidCheck's for {:>2}\n",
               fault.name, by_us.size(), ours.smaller - before.first,
               theirs.smaller - before.second);
    std::fflush(stdout);
  }
  fmt::print(
      "\n| {} faults | Reach the true minimum | Smaller than the other's | Median time "
      "| Median calls | Distinct results for the median fault |\n|---|--:|--:|--:|--:|--:|\n",
      ours.distinct.size());
  ours.print("pincheck");
  theirs.print("RapidCheck");
  const auto later_by = [&](Seconds lag) {
    return std::ranges::count_if(lags, [&](double each) { return each > lag.count(); });
  };
  fmt::print(
      "\nTo RapidCheck's size, pincheck is later on {} of {}; by over {} on {}; at most by {:.3f} "
      "s.\n",
      later_by(Seconds{0}), lags.size(), describe(clear_lag), later_by(clear_lag),
      std::ranges::max(lags));
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) try {
  pincheck::run(count > 1 ? std::stoi(words[1]) : 20);
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}

// Whether minimizing keeps the fault of the input that it is given. The subject has two catalogued
// faults, and the input shows only the first. With one fault, it counts what that care costs.
// usage: given_bench [PAIRS [SEED]]
#include <fmt/format.h>

#include "harness/findings/given.hpp"
#include "harness/findings/investigate.hpp"
#include "harness/generators/families.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

constexpr int most_draws = 400;
constexpr int inputs_for_one_fault = 2;
constexpr SizeRange sizes{8, 30};
const Budget budget{.minimizing = Seconds{5}};

std::optional<Failure> failure_on(const Fault& fault, const Input& input) {
  InProcess subject = fault.subject(View::maximum_only);
  const Verdict verdict = check(subject, input).verdict;
  return is_pass(verdict) ? std::nullopt : std::optional(std::get<Failure>(verdict));
}

bool is_just_so(const Failure& one, const std::optional<Failure>& other) {
  return other && std::tie(one.kind, one.case_index, one.actual) ==
                      std::tie(other->kind, other->case_index, other->actual);
}

// Like a program, it does not say in which game it broke down.
class Silent : public Decorator {
 public:
  using Decorator::Decorator;

  Run run(std::span<const Board> cases, const Limits& limits) override {
    Run run = Decorator::run(cases, limits);
    if (Failure* failure = std::get_if<Failure>(&run.ending)) failure->start.reset();
    return run;
  }
};

// Two cases, for the faults that need an earlier one.
std::optional<Input> draw(Random& random, const std::function<bool(const Input&)>& is_wanted) {
  BoardStream stream({sizes}, Random(random.below(1'000'000)));
  for (int draws = 0; draws < most_draws; ++draws) {
    if (Input input = stream.take(2); is_judge_legal(input) && is_wanted(input)) return input;
  }
  return std::nullopt;
}

// As the minimizer orders them, down to the number of pieces.
std::array<int, 3> bulk(const Input& input) {
  std::array<int, 3> sums{static_cast<int>(input.size()), 0, 0};
  for (const Board& board : input) {
    sums[1] += board.size();
    sums[2] += board.piece_count();
  }
  return sums;
}

struct Results {
  std::vector<Finding> careful;
  // Of a minimizer that takes any failure of the same kind.
  Finding careless;
};

Results minimize_both_ways(const Fault& fault, const Input& input) {
  InProcess code = fault.subject(View::maximum_only);
  Silent subject(code);
  const FailingInput failing{input, std::get<Failure>(check(subject, input).verdict)};
  return {investigate_given(subject, failing, budget), investigate(subject, failing, budget)};
}

// Gives the faults for which an input was drawn.
std::vector<const Fault*> measure_single_faults(Random& random) {
  std::vector<const Fault*> drawn;
  int inputs = 0;
  int as_small = 0;
  int one_finding = 0;
  for (const Fault& fault : fault_catalogue()) {
    for (int count = 0; count < inputs_for_one_fault && !fault.is_correct; ++count) {
      const auto input = draw(random, [&](const Input& each) { return !!failure_on(fault, each); });
      if (!input) break;
      if (count == 0) drawn.push_back(&fault);
      const auto [careful, careless] = minimize_both_ways(fault, *input);
      const bool is_as_small = bulk(careful[0].input) <= bulk(careless.input);
      ++inputs;
      as_small += is_as_small ? 1 : 0;
      one_finding += careful.size() == 1 ? 1 : 0;
      if (!is_as_small || careful.size() > 1)
        fmt::print("  {} for {}, with {} pieces against {}\n", careful.size(), fault.name,
                   bulk(careful[0].input)[2], bulk(careless.input)[2]);
    }
  }
  fmt::print("One fault: of {} inputs, {} give one finding, and {} get as small as without care.\n",
             inputs, one_finding, as_small);
  return drawn;
}

void measure_pairs(std::span<const Fault* const> faults, int pairs, Random& random) {
  int kept = 0;
  int kept_without_care = 0;
  for (int tried = 0; tried < pairs;) {
    const Fault& given = *random.pick(faults);
    const Fault& other = *random.pick(faults);
    const Fault both = combined(given, other);
    const auto shows_only = [&](const Fault& one, const Fault& not_this) {
      return draw(random, [&](const Input& input) {
        const std::optional<Failure> alone = failure_on(one, input);
        return alone && !failure_on(not_this, input) && is_just_so(*alone, failure_on(both, input));
      });
    };
    const std::optional<Input> input = shows_only(given, other);
    // One may replace the very rule that the other has changed.
    if (!input || !shows_only(other, given)) continue;
    ++tried;
    const auto [careful, careless] = minimize_both_ways(both, *input);
    kept_without_care += failure_on(given, careless.input) ? 1 : 0;
    if (failure_on(given, careful[0].input)) {
      ++kept;
    } else {
      fmt::print("  {} gave way to {}, in {} findings\n", given.name, other.name, careful.size());
    }
  }
  fmt::print("Two faults: of {} results, {} fail by the given one; {} without care.\n", pairs, kept,
             kept_without_care);
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) try {
  using namespace pincheck;
  Random random(count > 2 ? std::stoi(words[2]) : 1);
  measure_pairs(measure_single_faults(random), count > 1 ? std::stoi(words[1]) : 500, random);
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}

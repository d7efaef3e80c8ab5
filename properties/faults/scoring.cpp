#include "properties/faults/scoring.hpp"

#include <algorithm>

#include "properties/agreement.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

std::optional<int> boards_to_detect(const Subject& subject, const Method& method,
                                    std::uint64_t seed, int max_boards) {
  BoardStream stream(method.recipe, Random(seed));
  Agreement check(subject, method.view, effort::quick);
  const std::unique_ptr<Session> session = subject.open();
  for (int boards = 1; boards <= max_boards; ++boards) {
    throw_if_interrupted();
    if (check.run_case(*session, stream.next())) return boards;
  }
  return std::nullopt;
}

// The value of that rank among all seeds, where those that found nothing rank last.
template <typename Value>
std::optional<Value> ranked(std::vector<Value> found, std::size_t rank) {
  if (rank >= found.size()) return std::nullopt;
  std::sort(found.begin(), found.end());
  return found[rank];
}

}  // namespace

std::array<Method, 3> scoring_methods() {
  return {{{"every_start", {}, View::every_start},
           {"maximum_only", {}, View::maximum_only},
           {"uniform", {{5, 10}, &family_named("uniform")}, View::maximum_only}}};
}

Score score_fault(const Fault& fault, const Method& method, std::uint64_t first_seed, int seeds,
                  int max_boards) {
  std::vector<int> boards;
  std::vector<Seconds> times;
  for (int offset = 0; offset < seeds; ++offset) {
    const Timer timer;
    if (const auto count =
            boards_to_detect(fault.subject(), method, first_seed + offset, max_boards)) {
      boards.push_back(*count);
      times.push_back(timer.elapsed());
    }
  }
  return {.seeds = seeds,
          .found = static_cast<int>(boards.size()),
          .median_boards = ranked(boards, seeds / 2),
          .worst_boards = ranked(boards, seeds - 1),
          .median_time = ranked(times, seeds / 2)};
}

}  // namespace pincheck

#include "properties/scoring.hpp"

#include <algorithm>

#include "harness/search/search.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// A correct variant goes through all its boards, every time.
constexpr int max_boards_if_correct = 100;

// The value of that rank among all seeds, where those that found nothing rank last.
template <typename Value>
std::optional<Value> ranked(std::vector<Value> found, std::size_t rank) {
  if (rank >= found.size()) return std::nullopt;
  std::sort(found.begin(), found.end());
  return found[rank];
}

}  // namespace

Score score_fault(const Fault& fault, const Method& method, std::uint64_t first_seed, int seeds) {
  std::vector<int> boards;
  std::vector<Seconds> times;
  InProcess subject = fault.subject(method.view);
  const int max_boards = fault.is_correct ? max_boards_if_correct : method.max_boards;
  for (int offset = 0; offset < seeds; ++offset) {
    std::vector<Source> sources = method.sources(subject, first_seed + offset);
    const SearchResult result =
        search(sources, subject,
               {.boards = static_cast<std::uint64_t>(max_boards), .minimizing = std::nullopt});
    throw_if_interrupted();
    if (result.findings.empty() && result.no_verdict)
      throw std::runtime_error(subject.traits().name + ' ' + result.no_verdict->english());
    if (result.findings.empty()) continue;
    // A board on which it broke down has no answer to count.
    boards.push_back(static_cast<int>(result.tally.boards) +
                     (result.findings[0].failure.expected ? 0 : 1));
    times.push_back(result.time);
  }
  return {.seeds = seeds,
          .found = static_cast<int>(boards.size()),
          .median_boards = ranked(boards, seeds / 2),
          .worst_boards = ranked(boards, seeds - 1),
          .median_time = ranked(times, seeds / 2)};
}

}  // namespace pincheck

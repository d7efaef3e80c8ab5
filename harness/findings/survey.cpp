#include "harness/findings/survey.hpp"

#include "harness/generators/edits.hpp"
#include "harness/search/check.hpp"

namespace pincheck {
namespace {

constexpr int max_strewn_pieces = 4;

}  // namespace

Board few_pieces(Random& random) {
  Grid grid(judge_min_size);
  const auto any_cell = [&] { return grid.position_of(random.below(grid.cell_count())); };
  for (int count = random.between(0, max_strewn_pieces); count > 0; --count) {
    const Position cell = any_cell();
    grid[cell] = random.pick(lone_pieces);
  }
  while (random.percent(35)) {
    const Tile tile = wormhole(random.below(wormhole_numbers));
    if (positions_of(grid, tile).empty()) grid[any_cell()] = tile, grid[any_cell()] = tile;
  }
  return without_lone_wormholes(std::move(grid));
}

void survey(Batching& subject, std::span<const Board> boards, const Timer& work,
            const Deadline& deadline,
            const std::function<void(std::size_t index, const std::optional<Failure>&)>& tell) {
  for (std::size_t next = 0; next < boards.size() && !work.expired() && !deadline.has_passed();
       ++next) {
    const Run run = subject.run(boards.subspan(next), {.deadline = deadline, .work = work.left()});
    for (const Answer& answer : run.answers) {
      Tally unused;
      tell(next, compare(boards[next], answer, subject.traits(), {effort::quick}, unused));
      ++next;
    }
    const Failure* breakdown = failure_in(run.ending);
    if (breakdown == nullptr || next == boards.size()) return;
    if (subject.has_failed_alone() && breakdown->site.empty()) tell(next, *breakdown);
  }
}

}  // namespace pincheck

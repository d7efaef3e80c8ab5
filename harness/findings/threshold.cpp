#include "harness/findings/threshold.hpp"

#include <algorithm>
#include <bit>

#include "harness/generators/games/measures.hpp"
#include "harness/generators/games/tracks.hpp"

namespace pincheck {
namespace {

// Below this, too many numbers are powers of two.
constexpr int least_exponent = 4;
// Two amounts are close if they differ by this, or by this share.
constexpr int small_gap = 4;
constexpr double small_share = 0.02;

// In the order of threshold_measures.
using Amounts = std::array<int, threshold_measures.size()>;
constexpr std::size_t size_measure = 1;

Amounts amounts_of(const Input& input, const Experiments& experiments) {
  const Board& board = input.back();
  const Tracks tracks = tracks_of(board);
  const Best best = experiments.best_on(board);
  Measures game;
  if (best.start) game = measures_of({board, *best.start}, walk_of({board, *best.start}));
  return {static_cast<int>(input.size()),
          board.size(),
          best.score,
          tracks.most_hits,
          tracks.most_steps,
          tracks.count,
          runs_of(board),
          board.count(Tile::empty),
          board.piece_count(),
          game[Measure::wormhole_passes],
          game[Measure::longest_jump],
          game[Measure::longest_run]};
}

std::vector<Ladder> ladders_under(const Board& board, const Experiments& experiments) {
  std::vector ladders{of_sizes(board, experiments.min_size()), of_pieces(board),
                      of_empty_cells(board)};
  if (const std::optional<Start> game = experiments.best_on(board).start)
    ladders.insert(ladders.begin(), of_lengths(board, *game));
  return ladders;
}

// A minimized input is mostly on the lowest failing rung already.
void step_down(const Ladder& ladder, Experiments& experiments) {
  const Probe probe = experiments.probe();
  if (ladder.top == 0) return;
  const bool is_lowest = probe(ladder.at(ladder.top - 1)) != Tried::fails;
  const int lowest = is_lowest ? ladder.top : lowest_failing_rung(ladder, probe);
  if (lowest > 0) experiments.run(ladder.at(lowest - 1));
}

struct Measured {
  const Input& input;
  Amounts amounts;
  bool has_failed = false;
};

// Nothing if no input that passes comes close below.
std::optional<Threshold> threshold_in(std::size_t measure, std::span<const Measured> results) {
  Threshold threshold{.measure = threshold_measures[measure],
                      .fails_at = INT32_MAX,
                      .its_own = results[0].amounts[measure]};
  for (const auto& [input, amounts, has_failed] : results) {
    if (has_failed) threshold.fails_at = std::min(threshold.fails_at, amounts[measure]);
  }
  for (const auto& [input, amounts, has_failed] : results) {
    if (amounts[measure] >= threshold.fails_at) {
      ++(has_failed ? threshold.failures : threshold.passes_above);
    } else {
      if (++threshold.passes_below > 1 && amounts[measure] <= threshold.passes_at) continue;
      threshold.passes_at = amounts[measure];
      threshold.passing = input;
    }
  }
  const int gap = threshold.fails_at - threshold.passes_at;
  if (threshold.passes_below == 0 || gap > std::max(small_gap, threshold.fails_at / 5))
    return std::nullopt;
  threshold.exponent = power_of_two_between(threshold.passes_at, threshold.fails_at);
  return threshold;
}

// A board with room to spare in every direction needs its size for something else than its pieces.
bool is_mostly_empty(const Board& board) { return 2 * board.piece_count() < board.size(); }

}  // namespace

std::optional<int> power_of_two_between(long long low, long long high) {
  const int exponent = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(high))) - 1;
  if (exponent < least_exponent || (1LL << exponent) < low ||
      high - low > std::max<double>(std::min(small_gap, exponent / 2 - 1), small_share * high))
    return std::nullopt;
  return exponent;
}

std::optional<Threshold> threshold_of(Experiments& experiments, const Input& input) {
  experiments.run(input);
  const Board& board = input.back();
  // That a second case is needed is no threshold.
  if (input.size() == 2) return std::nullopt;
  if (input.size() > 2) {
    lowest_failing_rung(of_cases(input), experiments.probe());
  } else {
    // These have much of one thing and little of the others, which tells those apart.
    for (const Shape& shape : regular_shapes()) {
      find_least_board(shape, std::span(all_symmetries).first(1), experiments.min_size(),
                       std::max(judge_max_size, board.size()), experiments.probe());
    }
    for (const Ladder& ladder : ladders_under(board, experiments)) step_down(ladder, experiments);
  }

  std::vector<Measured> results;
  for (const auto& [tried, has_failed] : experiments.results())
    results.push_back({tried, amounts_of(tried, experiments), has_failed});
  std::optional<Threshold> best;
  const auto rank = [](const Threshold& one) { return std::pair(one.passes_above, !one.exponent); };
  for (std::size_t measure = 0; measure < threshold_measures.size(); ++measure) {
    const std::optional<Threshold> found = threshold_in(measure, results);
    if (!found) continue;
    const bool is_convincing = 2 * found->passes_above <= found->failures ||
                               (found->exponent > least_exponent + 1) ||
                               (measure == size_measure && is_mostly_empty(board));
    if (is_convincing && (!best || rank(*found) < rank(*best))) best = found;
  }
  return best;
}

}  // namespace pincheck

#include "harness/generators/games/reach.hpp"

#include <algorithm>
#include <iostream>

#include "support/text.hpp"

namespace pincheck {
namespace {

// The bounds are not quite attainable, so this share of one counts as reaching it.
constexpr double nearly_all = 0.9;

constexpr std::array stored_measures{Measure::steps, Measure::score, Measure::wormhole_passes,
                                     Measure::pairs_used};

}  // namespace

Sentence in_words(Finish finish) {
  constexpr std::array ends{"finish.wall",       "finish.square", "finish.flat-face",
                            "finish.black-hole", "finish.loop",   "finish.crossing"};
  return say(ends[static_cast<int>(finish)]);
}

void Reach::add(const Board& board, Start best) {
  const Game game{board, best};
  const Walk walk = walk_of(game);
  add(game, walk, measures_of(game, walk));
}

void Reach::add(const Game& best, const Walk& walk, const Measures& measures) {
  const Board& board = best.board;
  // Only the judge's sizes are measured against what is possible.
  if (board.size() > judge_max_size) return;
  std::ranges::transform(most_.values, measures.values, most_.values.begin(), std::ranges::max);
  std::bitset<3>& finish = finishes_[static_cast<int>(walk.finish)];
  finish.set(0);
  if (walk.score() >= long_game_score) finish |= measures[Measure::pairs_used] > 0 ? 0b110 : 0b010;

  std::bitset<9>& places = places_[board.size()];
  places.set(0);
  if (walk.finish == Finish::wall) places.set(1 + index_of(walk.visits.back().arrival));
  const auto pass = [&, last = board.size() - 1](Position cell) {
    if ((cell.row == 0 || cell.row == last) && (cell.column == 0 || cell.column == last))
      places.set(5 + (cell.row == 0 ? 0 : 2) + (cell.column == 0 ? 0 : 1));
  };
  pass(best.start.position);
  for (const Visit& visit : walk.visits) pass(visit.cell);
}

Reach& Reach::operator+=(const Reach& other) {
  std::ranges::transform(places_, other.places_, places_.begin(), std::bit_or());
  std::ranges::transform(finishes_, other.finishes_, finishes_.begin(), std::bit_or());
  std::ranges::transform(most_.values, other.most_.values, most_.values.begin(), std::ranges::max);
  return *this;
}

std::vector<int> Reach::sizes() const {
  std::vector<int> met;
  for (int size = judge_min_size; size <= judge_max_size; ++size) {
    if (places_[size].any()) met.push_back(size);
  }
  return met;
}

int Reach::sizes_with_every_wall_and_corner() const {
  return static_cast<int>(std::count_if(places_.begin() + judge_min_size, places_.end(),
                                        [](const std::bitset<9>& places) { return places.all(); }));
}

Sentences Reach::never_reached() const {
  std::vector<int> unmet;
  std::vector<int> partly_met;
  for (int size = judge_min_size; size <= judge_max_size; ++size) {
    if (!places_[size].all()) (places_[size].none() ? unmet : partly_met).push_back(size);
  }
  Sentences never;
  if (!unmet.empty()) never.push_back(say("never.size", ranges_of(unmet)));
  if (!partly_met.empty()) never.push_back(say("never.corner", ranges_of(partly_met)));
  const auto add_if_short = [&](Measure measure, int possible, const char* id) {
    if (most_[measure] < nearly_all * possible) never.push_back(say(id, grouped(most_[measure])));
  };
  add_if_short(Measure::steps, most_possible_steps, "never.steps");
  add_if_short(Measure::score, most_possible_points, "never.points");
  for (const Finish finish : all_finishes) {
    const std::bitset<3>& seen = finishes_[static_cast<int>(finish)];
    if (seen.all()) continue;
    const char* id = seen[1]   ? "never.wormhole-ending"
                     : seen[0] ? "never.long-ending"
                               : "never.ending";
    never.push_back(say(id, in_words(finish), grouped(long_game_score)));
  }
  if (most_[Measure::pairs_used] < wormhole_numbers) never.push_back(say("never.pairs"));
  return never;
}

std::ostream& operator<<(std::ostream& out, const Reach& reach) {
  for (const Measure measure : stored_measures) out << reach.most_[measure] << ' ';
  for (const auto& finish : reach.finishes_) out << finish.to_ulong() << ' ';
  for (const auto& places : reach.places_) out << places.to_ulong() << ' ';
  return out;
}

std::istream& operator>>(std::istream& in, Reach& reach) {
  const auto next = [&] {
    int number = 0;
    in >> number;
    return number;
  };
  for (const Measure measure : stored_measures) reach.most_[measure] = next();
  for (auto& finish : reach.finishes_) finish = next();
  for (auto& places : reach.places_) places = next();
  return in;
}

}  // namespace pincheck

#include "harness/generators/games/explorer.hpp"

#include <algorithm>

#include "harness/generators/games/game_edits.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/generators/games/order.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck {
namespace {

// Effort is in steps, of which the search takes some 20 million a second. A climb gets as much as
// one large game takes, or fifty small ones.
constexpr double effort_at_first = 150'000;
constexpr double effort_for_a_board = 12'000;
constexpr double effort_for_a_small_board = 4'000;
constexpr double effort_for_a_climb = 6'000;

constexpr int max_small_size = 12;

// On average. A climb on a small board soon gets stuck, and the next may well get further.
constexpr int boards_between_restarts = 200;

// The longer a board will keep the subject busy, the more it is worth looking for a better one.
constexpr double share_of_a_boards_cost = 0.04;
constexpr double max_effort_for_a_board = 100'000;

double effort_of(const Measures& measures) {
  constexpr double for_a_game = 60;
  constexpr double cells_per_step = 16;
  const int size = measures[Measure::size];
  return for_a_game + measures[Measure::steps] + size * size / cells_per_step;
}

// A game that costs a plain solution more steps than this is the less likely to be varied.
constexpr double cheap_game = 80'000;

}  // namespace

Explorer::Explorer(SizeRange sizes, Random random)
    : sizes_(sizes), random_(random), effort_left_(effort_at_first) {
  Game first = any_game_to_order(sizes.low, random_);
  archive_.add(first, measures_of(first, walk_of(first)));
  if (sizes.low < max_small_size && sizes.high > 2 * max_small_size) start_the_small_search();
}

void Explorer::start_the_small_search() {
  small_ =
      std::make_unique<Explorer>(SizeRange{sizes_.low, max_small_size}, Random(random_.bits()));
}

Game Explorer::next_new(double max_cost) {
  if (small_ && random_.percent(65)) {
    if (random_.below(boards_between_restarts) == 0) start_the_small_search();
    return small_->next_new(max_cost);
  }
  while (true) {
    effort_left_ += sizes_.high > max_small_size ? effort_for_a_board : effort_for_a_small_board;
    search();
    const std::shared_ptr<const Elite> elite = archive_.take_newest();
    if (!elite || elite->cost > max_cost) continue;
    effort_left_ += std::min(share_of_a_boards_cost * elite->cost, max_effort_for_a_board);
    return elite->game;
  }
}

Board Explorer::next_variation() {
  if (small_ && random_.percent(88)) return small_->next_variation();
  search();
  while (true) {
    std::optional<Game> game;
    if (random_.percent(40)) {
      game = any_game_to_order(any_size(sizes_.low), random_);
    } else if (const Elite& elite = archive_.any_elite(random_);
               random_.below(static_cast<std::size_t>(elite.cost)) < 2 * cheap_game) {
      const Game changed = isolated(edited(elite.game, random_));
      game = moved(changed, any_size(tightest_size(changed)));
    }
    const std::optional<Measures> measures = game ? consider(*game) : std::nullopt;
    effort_left_ = std::max(effort_left_, 0.0);
    if (measures && random_.below(static_cast<std::size_t>(cost_of(*measures))) < cheap_game)
      return random_.percent(60) ? with_company(*game, random_) : game->board;
  }
}

Board Explorer::next_with_one_of(std::span<const int> values, const Game* model) {
  using enum Measure;
  if (const std::optional<Game> game =
          random_.percent(50) ? next_on_the_agenda(values) : std::nullopt)
    return game->board;
  search();
  for (int tries = 0; tries < 20 && !values.empty(); ++tries) {
    const Measure measure = random_.percent(50)
                                ? random_.pick({score, score, score, steps, steps, size, size})
                                : Measure{random_.below(static_cast<int>(start_heading))};
    const int value = random_.pick(values);
    std::optional<Game> game = game_with(measure, value + random_.pick({0, 0, 0, 0, 1, -1}), model);
    if (!game) continue;
    // Conditions come in pairs, and one of them is often on the size.
    const int other = model != nullptr ? model->board.size() : random_.pick(values);
    if (measure != size && sizes_.low <= other && other <= sizes_.high && random_.percent(60))
      game = placed(*game, other, Spacing::kept, random_).value_or(*game);
    const std::optional<Measures> measures = consider(*game);
    effort_left_ = std::max(effort_left_, 0.0);
    if (measures && random_.below(static_cast<std::size_t>(cost_of(*measures))) < 3 * cheap_game)
      return random_.percent(15) ? with_company(*game, random_) : game->board;
  }
  return next_variation();
}

// The size and the answer are what code compares most, so no pair of them is left to chance.
std::optional<Game> Explorer::next_on_the_agenda(std::span<const int> values) {
  for (const int value : values) {
    if (!values_on_the_agenda_.insert(value).second) continue;
    for (const int other : values_on_the_agenda_) {
      for (const auto& [size, score] : {std::pair{value, other}, {other, value}}) {
        if (sizes_.low <= size && size <= sizes_.high) agenda_.emplace_back(size, score);
      }
    }
    agenda_.emplace_back(sizes_.low, value);
  }
  while (!agenda_.empty()) {
    std::swap(agenda_[random_.below(agenda_.size())], agenda_.back());
    const auto [size, score] = agenda_.back();
    agenda_.pop_back();
    // Zigzags alone fit the most, and leave the subject few starts to play.
    Order order = order_for(score, size, sizes_.high, random_);
    order.mix = {};
    if (std::optional<Game> game = built_to(order, random_)) return game;
  }
  return std::nullopt;
}

void Explorer::search() {
  while (effort_left_ > 0) {
    const Measure measure{random_.below(counting_measures)};
    const int roll = random_.below(100);
    if (roll >= 20) {
      climb(roll < 60 ? archive_.any_record_holder(measure, random_) : archive_.any_elite(random_),
            measure);
    } else if (Game game = fresh_game(); const std::optional<Measures> measures = consider(game)) {
      if (effort_of(*measures) < effort_for_a_climb) climb({game, *measures}, measure);
    }
  }
}

// Every game on the way is offered to the archive, whether or not the climb goes on from it.
void Explorer::climb(Elite from, Measure measure) {
  const double end = effort_left_ - effort_for_a_climb;
  while (effort_left_ > end) {
    const int size = from.game.board.size();
    std::optional<Game> game =
        random_.percent(88) ? edited(from.game, random_)
                            : moved(from.game, random_.percent(60) ? size + random_.between(-2, 3)
                                                                   : any_size(size / 2));
    const std::optional<Measures> measures = game ? consider(*game) : std::nullopt;
    if (!measures) {
      effort_left_ -= effort_of(from.measures);
    } else if (const int gain = (*measures)[measure] - from.measures[measure];
               gain > 0 || (gain == 0 && game->board.size() <= size + 3)) {
      from = {*std::move(game), *measures};
    }
  }
}

// Isolates the game and offers it to the archive. Nothing if it has outgrown the sizes.
std::optional<Measures> Explorer::consider(Game& game) {
  game = isolated(game);
  if (game.board.size() > sizes_.high) return std::nullopt;
  const Measures measures = measures_of(game, walk_of(game));
  effort_left_ -= effort_of(measures);
  archive_.add(game, measures);
  return measures;
}

Game Explorer::fresh_game() {
  const int size = any_size(sizes_.low);
  if (random_.percent(45)) return any_game_to_order(size, random_);
  const auto shape =
      random_.pick({shapes::path, shapes::path, shapes::grand_tour, shapes::knot, shapes::tracks,
                    shapes::serpentine, shapes::serpentine, shapes::spiral, shapes::zigzag});
  return some_good_game(shape(random_, size), random_);
}

std::optional<Game> Explorer::moved(const Game& game, int size) {
  const Spacing spacing =
      random_.pick({Spacing::kept, Spacing::kept, Spacing::spread, Spacing::squeezed});
  return placed(game, std::clamp(size, sizes_.low, sizes_.high), spacing, random_);
}

std::optional<Game> Explorer::game_with(Measure measure, int value, const Game* model) {
  if (value < 1) return std::nullopt;
  if (measure == Measure::size) {
    if (value < sizes_.low || value > sizes_.high) return std::nullopt;
    const bool keeps_model = model != nullptr && random_.percent(50);
    return moved(keeps_model ? *model : archive_.any_elite(random_).game, value);
  }
  if (measure == Measure::score) {
    // A solution that stops at the first flat face counts only the way out.
    int score = random_.percent(25) ? 2 * value + 1 : value;
    // What a comparison guards may only begin beyond its constant.
    if (random_.percent(30)) score += random_.between(2, 16 + score / 8);
    const int size = model != nullptr ? model->board.size() : any_size(sizes_.low);
    Order order = order_for(score, std::clamp(size, sizes_.low, sizes_.high), sizes_.high, random_);
    // In a long game, chance would hardly put one there.
    order.has_a_wormhole_last = random_.percent(50);
    if (model != nullptr && random_.percent(70)) {
      const Walk walk = walk_of(*model);
      order.wormhole_pairs = measures_of(*model, walk)[Measure::pairs_used];
      if (can_score(walk.finish, score)) order.finish = walk.finish;
    }
    return built_to(order, random_);
  }

  const Elite& elite = archive_.nearest(measure, value, random_);
  if (elite.measures[measure] < value) return std::nullopt;
  if (elite.measures[measure] == value && random_.percent(60)) return elite.game;
  // Only a game that does not come back can have an odd count.
  const Finish finish = random_.percent(40) ? Finish::black_hole : random_.pick(all_finishes);
  const bool counts_twice =
      turns_back(finish) && measure < Measure::pairs_used && random_.percent(70);
  // The step that finishes a game counts as well.
  const int count = (counts_twice ? value / 2 : value) - (measure == Measure::steps ? 1 : 0);
  const Game& longer =
      archive_.nearest(measure, random_.between(2 * count, 3 * count + 8), random_).game;
  const Walk walk = walk_of(longer);
  const std::optional<std::size_t> visit = visit_that_reaches(longer, walk, measure, count);
  return visit ? cut_at(longer, walk, *visit + 1, finish, random_) : std::nullopt;
}

// Small boards are cheap, and the largest is where limits are.
int Explorer::any_size(int at_least) {
  const int low = std::clamp(at_least, sizes_.low, sizes_.high);
  const int roll = random_.below(100);
  return roll < 10   ? sizes_.high
         : roll < 50 ? random_.between(low, sizes_.high)
                     : random_.between(low, std::min(low + 9, sizes_.high));
}

}  // namespace pincheck

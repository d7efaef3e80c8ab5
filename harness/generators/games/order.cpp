#include "harness/generators/games/order.hpp"

#include <algorithm>
#include <bit>

#include "harness/generators/canvas.hpp"
#include "harness/generators/games/isolation.hpp"
#include "reference/geometry.hpp"

namespace pincheck {
namespace {

using reference::opposite;

constexpr int attempts = 4;

// The lane that leads home turns the ball that often.
int turns_home(Finish finish) {
  return finish == Finish::loop ? 4 : finish == Finish::crossing ? 3 : 0;
}

// The most turns that zigzags make on so many rows and columns.
int capacity(int rows, int columns) { return rows / 2 * 2 * (columns - 1); }

// A wormhole takes the place of about so many turns.
constexpr int turns_per_wormhole = 6;

int turns_of(const Order& order) {
  return turns_back(order.finish) ? order.score / 2 : order.score;
}

// Rows and columns that the bands must leave for black holes and for the lane home.
int margin_of(Finish finish) {
  return finish == Finish::crossing ? 2 : finish == Finish::loop ? 1 : 0;
}

bool fits(const Order& order, int columns) {
  const int margin = margin_of(order.finish);
  return capacity(order.size - margin, columns - margin) >=
         turns_of(order) + turns_per_wormhole * order.wormhole_pairs;
}

// Between two stretches the ball has just entered a column of its band in which it has not been.
class Builder {
 public:
  Builder(const Order& order, Random& random)
      : order_(order),
        random_(random),
        grid_(order.size),
        first_column_(margin_of(order.finish)),
        turns_left_(turns_of(order) - turns_home(order.finish)) {
    int columns = std::min(first_column_ + 3, order.size);
    while (columns < order.size && !fits(order, columns - 2)) ++columns;
    last_column_ = random.between(columns, order.size) - 1;
    top_ = order.finish == Finish::crossing ? 1 : 0;
    start_ = ball_ = {{top_, turns_back(order.finish) ? 0 : 1}, Heading::right};

    for (int index = 0; index < wormhole_numbers; ++index) wormholes_.push_back(wormhole(index));
    random.shuffle(wormholes_);
    wormholes_.resize(order.wormhole_pairs);
    // All early, all late, or anywhere.
    const int latest = random.pick({0, 0, 0, std::max(0, turns_left_ - 8)});
    const int earliest = latest == 0 && random.percent(30) ? 8 : std::max(latest, turns_left_);
    for (int pair = 0; pair < order.wormhole_pairs; ++pair)
      wormhole_times_.push_back(random.between(latest, earliest));
    std::ranges::sort(wormhole_times_);
    if (order.has_a_wormhole_last && !wormhole_times_.empty()) wormhole_times_.front() = 0;
  }

  std::optional<Game> build() && {
    begin_band(top_);
    go(Heading::right);
    while (!is_stuck_ && (turns_left_ >= 2 || !wormholes_.empty())) {
      if (!wormholes_.empty() && turns_left_ <= wormhole_times_.back() + 1) {
        jump();
      } else if (columns_ahead() == 0) {
        turn_into_next_band();
      } else {
        (this->*stretch_)();
      }
    }
    turns_home(order_.finish) > 0 ? go_home() : finish_here();
    if (is_stuck_) return std::nullopt;
    return Game{Board(std::move(grid_)), start_};
  }

 private:
  using Stretch = void (Builder::*)();

  void zigzag() { cross_to(row() == top_ ? bottom_ : top_); }
  void run() { go(along_); }
  void meander() { cross_to(random_.between(top_, bottom_)); }

  void stairs() {
    if (row() == top_ || row() == bottom_) is_climbing_ = row() == bottom_;
    cross_to(row() + (is_climbing_ ? -1 : 1));
  }

  void curl() {
    if (row() != top_ + 1 || columns_ahead() < 2 || turns_left_ < 4) return cross_to(top_ + 1);
    for (const Heading heading :
         {along_, Heading::up, opposite(along_), Heading::down, Heading::down, along_, along_})
      go(heading);
  }

  // The twin lies further on in this band, or anywhere in the next one.
  void jump() {
    const Position entry = ball_.position;
    const bool leaves_band =
        columns_ahead() < 2 || (random_.percent(50) && has_room_below(bottom_ + 3));
    if (leaves_band) {
      begin_band(bottom_ + 1);
      const int skipped =
          has_room_below(bottom_ + 1) ? random_.between(0, last_column_ - first_column_ - 1) : 0;
      ball_.position.column =
          along_ == Heading::right ? first_column_ + skipped : last_column_ - skipped;
    } else {
      ball_.position = reference::ahead(entry, along_);
    }
    if (is_stuck_) return;
    ball_.position.row = random_.between(top_, bottom_);
    grid_[entry] = grid_[ball_.position] = wormholes_.back();
    wormholes_.pop_back();
    wormhole_times_.pop_back();
    go(along_);
  }

  void turn_into_next_band() {
    begin_band(bottom_ + 1);
    along_ = opposite(along_);
    cross_to(top_);
  }

  void begin_band(int top) {
    struct Band {
      Stretch stretch;
      int height;
    };
    const Mix& mix = order_.mix;
    const int tall = random_.between(3, std::max(3, order_.size / 2));
    int roll = random_.below(mix.zigzag + mix.run + mix.meander + mix.stairs + mix.curl);
    Band band = (roll -= mix.run) < 0       ? Band{&Builder::run, 1}
                : (roll -= mix.meander) < 0 ? Band{&Builder::meander, tall}
                : (roll -= mix.stairs) < 0  ? Band{&Builder::stairs, tall}
                : roll < mix.curl           ? Band{&Builder::curl, 3}
                                            : Band{&Builder::zigzag, 2};
    if (!has_room_below(top + band.height + 2)) band = {&Builder::zigzag, 2};
    stretch_ = band.stretch;
    top_ = top;
    bottom_ = std::min(top + band.height, order_.size) - 1;
    is_stuck_ |= top >= order_.size;
  }

  // Whether the rest of the order would fit from that row on.
  bool has_room_below(int first_row) const {
    const int rows = order_.size - first_row - (turns_home(order_.finish) > 0 ? 1 : 0);
    return rows >= 0 && capacity(rows, last_column_ - first_column_ + 1) >=
                            turns_left_ + turns_per_wormhole * std::ssize(wormholes_);
  }

  void go_home() {
    while (row() <= bottom_ && !is_stuck_) go(Heading::down);
    while (ball_.position.column >= first_column_ && !is_stuck_) go(Heading::left);
    while (row() > start_.position.row && !is_stuck_) go(Heading::up);
    if (order_.finish == Finish::loop) go(Heading::right);
  }

  void finish_here() {
    if (turns_left_ > 0) go(Heading::down);
    if (order_.finish == Finish::wall) return;
    is_stuck_ |= !grid_.contains(ball_.position);
    if (!is_stuck_)
      grid_[ball_.position] = piece_that_finishes(order_.finish, ball_.heading, random_);
  }

  // Up or down this column, and on into the next.
  void cross_to(int goal) {
    while (row() != goal && !is_stuck_) go(goal < row() ? Heading::up : Heading::down);
    go(along_);
  }

  // Leaves the ball's cell with that heading.
  void go(Heading heading) {
    is_stuck_ |= !grid_.contains(ball_.position);
    if (is_stuck_) return;
    if (heading != ball_.heading) {
      grid_[ball_.position] = tile_that_turns(ball_.heading, heading);
      --turns_left_;
    }
    ball_ = {reference::ahead(ball_.position, heading), heading};
  }

  int row() const { return ball_.position.row; }
  int columns_ahead() const {
    const int column = ball_.position.column;
    return along_ == Heading::right ? last_column_ - column : column - first_column_;
  }

  const Order& order_;
  Random& random_;
  Grid grid_;
  Start start_;
  Start ball_;
  int first_column_;
  int last_column_ = 0;
  int turns_left_;
  std::vector<Tile> wormholes_;
  // In turns left, the next one last.
  std::vector<int> wormhole_times_;
  bool is_stuck_ = false;

  // The current band.
  Stretch stretch_ = &Builder::zigzag;
  int top_ = 0;
  int bottom_ = 0;
  Heading along_ = Heading::right;
  bool is_climbing_ = false;
};

}  // namespace

bool can_score(Finish finish, int score) {
  if (score < std::max(1, turns_home(finish))) return false;
  return finish == Finish::black_hole || (score % 2 == 0) == (finish == Finish::loop);
}

std::optional<Game> built_to(const Order& order, Random& random) {
  if (!can_score(order.finish, order.score) || order.size < margin_of(order.finish) + 3 ||
      turns_of(order) > order.size * order.size)
    return std::nullopt;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (const std::optional<Game> game = Builder(order, random).build()) {
      if (std::optional<Game> there =
              placed(turned(*game, random.pick(all_symmetries)), order.size, Spacing::kept, random))
        return there;
    }
  }
  return std::nullopt;
}

Order order_for(int score, int size, int max_size, Random& random) {
  Order order{size, score, Finish::black_hole, random.pick({0, 0, 1, 2, 3, 4, 5, 5})};
  for (int tries = 0; tries < 8; ++tries) {
    order.finish = random.pick(all_finishes);
    if (can_score(order.finish, score) && fits({max_size, score, order.finish}, max_size)) break;
    order.finish = score % 2 == 0 ? Finish::black_hole : Finish::square;
  }
  if (!fits(order, order.size)) {
    while (order.size < max_size && !fits(order, order.size)) ++order.size;
    order.size = random.percent(50) ? order.size : random.between(order.size, max_size);
  }
  // Every empty cell on a long path is two more long games for the subject to play.
  constexpr int long_game = 500;
  const auto weight = [&] { return random.pick({0, 0, 1, 4}); };
  order.mix = {score > long_game ? 40 : 1, weight(), weight(), 4 * weight(), weight()};
  return order;
}

Game any_game_to_order(int size, Random& random) {
  const int highest = 2 * capacity(size, size) + 1;
  while (true) {
    const int ceiling = std::min(highest, 2 << random.between(1, std::bit_width(0U + highest)));
    const int score = random.between(ceiling / 2, ceiling);
    if (std::optional<Game> game = built_to(order_for(score, size, size, random), random))
      return *std::move(game);
  }
}

}  // namespace pincheck

#include "explain/questions.hpp"

#include <set>

#include "board/legality.hpp"
#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "reference/geometry.hpp"
#include "reference/reference.hpp"

namespace pincheck {
namespace {

// Enough draws for the rarest situations, which are loops and a pair that is used again.
constexpr int draws = 16'000;
constexpr int questions_to_a_situation = 24;
// These come as they were drawn, for faults that no situation describes.
constexpr std::size_t spare_questions = 300;
constexpr int many_pieces = 5;

// Lays down each piece as the ball gets there.
class Builder {
 public:
  explicit Builder(Random& random)
      : random_(random),
        canvas_(random, random.percent(90) ? judge_min_size : judge_min_size + 1),
        gap_chance_(random.pick({0, 0, 0, 15, 40, 55})),
        wormhole_chance_(random.pick({0, 0, 0, 30, 50})),
        curls_(random.percent(25)),
        pieces_(curls_ ? random.between(3, 4) : random.pick({0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 18})),
        start_{random.percent(25) ? border_position(random, canvas_.size())
                                  : any_position(random, canvas_.size()),
               random.pick(all_headings)},
        is_clockwise_(random.percent(50)) {}

  Board board() && {
    canvas_.put(start_.position, Tile::empty);
    lay_track();
    // A black hole beside the start keeps another game from scoring there.
    const int closed = random_.below(4);
    for (const Heading side : all_headings) {
      if (closed == 3 || (closed > 0 && side == reference::opposite(start_.heading)))
        canvas_.put(reference::ahead(start_.position, side), Tile::black_hole);
    }
    if (random_.percent(20)) canvas_.scatter(Tile::black_hole, judge_max_black_holes);
    // Pieces that no ball reaches matter only to a program that starts on them.
    if (random_.percent(20)) {
      for (int count = 0; count < 2; ++count) canvas_.scatter(random_.pick(lone_pieces), 1);
      canvas_.scatter_wormholes(random_.below(2));
    }
    return canvas_.finish(std::array{Tile::square}, random_.percent(65) ? 1000 : 0);
  }

 private:
  void lay_track() {
    auto [cell, heading] = start_;
    while (true) {
      cell = reference::ahead(cell, heading);
      if (canvas_.is_open(cell)) lay_tile(cell, heading);
      if (!canvas_.grid().contains(cell) || cell == start_.position) return;
      const Tile tile = canvas_.grid()[cell];
      if (is_wormhole(tile)) {
        const std::vector<Position> pair = positions_of(canvas_.grid(), tile);
        cell = pair[pair[0] == cell ? 1 : 0];
      } else if (tile != Tile::empty) {
        if (!is_triangle(tile)) return;
        const Heading arrival = std::exchange(heading, heading_on_leaving(tile, heading));
        if (heading == reference::opposite(arrival)) return;
      }
    }
  }

  void lay_tile(Position cell, Heading heading) {
    if (pieces_ > 0 && !random_.percent(gap_chance_)) {
      --pieces_;
      if (random_.percent(wormhole_chance_) && canvas_.put_wormholes(cell, twin_for(cell))) return;
      if (!curls_) is_clockwise_ = random_.percent(50);
      // A long game must keep clear of the walls and of its own track.
      if (pieces_ >= many_pieces && !canvas_.is_open(reference::ahead(cell, turned(heading))))
        is_clockwise_ = !is_clockwise_;
      canvas_.put(cell, tile_that_turns(heading, turned(heading)));
    } else if (pieces_ == 0 && random_.percent(75)) {
      const Finish finish = random_.pick({Finish::square, Finish::flat_face, Finish::flat_face,
                                          Finish::black_hole, Finish::black_hole});
      canvas_.put(cell, piece_that_finishes(finish, heading, random_));
    }
    canvas_.put(cell, Tile::empty);
  }

  Heading turned(Heading heading) const {
    return Symmetry{false, is_clockwise_ ? 1 : 3}(Start{{}, heading}, 1).heading;
  }

  Position twin_for(Position cell) {
    const Position any = any_position(random_, canvas_.size());
    switch (random_.below(10)) {
      case 0: return {cell.row, any.column};
      case 1: return {any.row, cell.column};
      case 2: return reference::ahead(start_.position, random_.pick(all_headings));
      default: return any;
    }
  }

  Random& random_;
  Canvas canvas_;
  int gap_chance_;
  int wormhole_chance_;
  // Turns that all go one way lead home from the side or from behind.
  bool curls_;
  int pieces_;
  Start start_;
  bool is_clockwise_;
};

std::vector<Question> list_questions() {
  Random random(0);
  std::set<std::vector<Tile>> seen;
  std::vector<Question> drawn;
  for (int draw = 0; draw < draws; ++draw) {
    Board board = Builder(random).board();
    if (!seen.emplace(board.tiles().begin(), board.tiles().end()).second) continue;
    const Exercise exercise = exercise_of(board);
    drawn.push_back({std::move(board), 0, exercise});
  }

  std::vector<Question> chosen;
  std::vector<bool> is_taken(drawn.size());
  std::array<int, situation::count> tests{};
  const auto take_next = [&](const auto& is_wanted) {
    for (std::size_t index = 0; index < drawn.size(); ++index) {
      if (is_taken[index] || !is_wanted(drawn[index].exercise)) continue;
      is_taken[index] = true;
      Question& question = chosen.emplace_back(drawn[index]);
      question.answer = reference::best(question.board).score;
      for (int which = 0; which < situation::count; ++which)
        tests[which] += question.exercise.tested[which] ? 1 : 0;
      return;
    }
  };
  for (int round = 0; round < questions_to_a_situation; ++round) {
    for (int which = 0; which < situation::count; ++which) {
      if (tests[which] <= round) take_next([&](const Exercise& one) { return one.tested[which]; });
    }
  }
  for (std::size_t spare = 0; spare < spare_questions; ++spare)
    take_next([](const Exercise&) { return true; });
  return chosen;
}

}  // namespace

std::span<const Question> all_questions() {
  static const std::vector<Question> all = list_questions();
  return all;
}

}  // namespace pincheck

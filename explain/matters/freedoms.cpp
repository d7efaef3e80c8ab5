#include "explain/matters/freedoms.hpp"

#include <algorithm>

#include "harness/generators/canvas.hpp"
#include "harness/generators/games/isolation.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Nobody reads about each of more pieces, and more cases are no figure.
constexpr int max_named_pieces = 8;
constexpr std::size_t max_cases = 2;

using Inputs = std::vector<Input>;

// Variations of one kind, and what to say once it is known how many of them fail.
struct Variations {
  Inputs inputs;
  std::function<void(int failed, int all)> conclude;
};

class Freedoms {
 public:
  explicit Freedoms(const FailingInput& failing)
      : input_(failing.input), failure_(failing.failure) {}

  Sentences find(Experiments& experiments) && {
    vary_company(experiments);
    vary_wormholes();
    vary_orientation();
    if (input_.size() == 1 && input_[0].piece_count() <= max_named_pieces) {
      vary_place();
      vary_blocks();
    }
    Inputs all;
    for (const Variations& kind : kinds_)
      all.insert(all.end(), kind.inputs.begin(), kind.inputs.end());
    experiments.anticipate(all);
    for (const auto& [inputs, conclude] : kinds_) {
      const auto is_known = [&](const Input& each) {
        return experiments.run(each) != Tried::unknown;
      };
      const auto fails = [&](const Input& each) { return experiments.run(each) == Tried::fails; };
      if (!inputs.empty() && std::ranges::all_of(inputs, is_known))
        conclude(static_cast<int>(std::ranges::count_if(inputs, fails)),
                 static_cast<int>(inputs.size()));
    }
    if (!any_block_.empty()) said_.push_back(say("matters.any-block", listed(any_block_)));
    if (!that_block_.empty()) said_.push_back(say("matters.that-block", listed(that_block_)));
    return std::move(said_);
  }

 private:
  // All the cases are changed in step. Only what is new is kept.
  void add(Inputs& inputs, const std::function<Grid(const Grid&)>& edit) const {
    Input edited;
    for (const Board& board : input_) edited.emplace_back(edit(board.grid()));
    if (edited != input_ && std::ranges::count(inputs, edited) == 0) inputs.push_back(edited);
  }

  // One of three sentences: for all, for none, and for some.
  auto saying(const std::string& topic, const Sentence& which = {}) {
    return [=, this](int failed, int all) {
      said_.push_back(say("matters." + topic +
                              (failed == all ? "-all"
                               : failed == 0 ? "-none"
                                             : "-some"),
                          which, failed, all));
    };
  }

  bool has(Tile tile) const {
    return std::ranges::any_of(input_, [&](const Board& board) { return board.count(tile) > 0; });
  }

  // A shortcut loses a game for the sake of another, where a wrong rule needs no other.
  void vary_company(const Experiments& experiments) {
    if (input_.size() > 1 || !is_too_low(failure_) || !failure_.best_start) return;
    const Game game{input_[0], *failure_.best_start};
    Grid walled = path_on(Tile::square, game, walk_of(game).visits);
    // A square in its place would send a ball back, and so change the answer.
    for (const Position hole : positions_of(game.board.grid(), Tile::black_hole))
      walled[hole] = Tile::black_hole;
    Inputs inputs;
    if (experiments.best_on(Board(walled)).score == failure_.expected->score)
      add(inputs, [&](const Grid&) { return walled; });
    kinds_.push_back({inputs, saying("alone")});
  }

  // Where there are several pairs, each gets the numbers of the others too.
  void vary_wormholes() {
    Inputs inputs;
    Sentences numbers;
    for (int index = 0; index < wormhole_numbers; ++index) {
      if (!has(wormhole(index))) continue;
      numbers.emplace_back(number_of(wormhole(index)));
      for (int other = 0; other < wormhole_numbers; ++other) {
        add(inputs, [&](const Grid& grid) {
          return with_tiles_swapped(grid, wormhole(index), wormhole(other));
        });
      }
    }
    kinds_.push_back({inputs, saying("renumbered", listed(numbers))});
  }

  void vary_orientation() {
    Inputs inputs;
    for (const Symmetry symmetry : all_symmetries) add(inputs, symmetry);
    kinds_.push_back({inputs, saying("turned")});
  }

  // By one cell and as far as it goes, each way.
  void vary_place() {
    const Board& board = input_[0];
    const std::vector<Position> pieces = piece_positions(board.grid());
    if (pieces.empty()) return;
    Inputs inputs;
    for (const auto axis : {&Position::row, &Position::column}) {
      const auto [first, last] = std::ranges::minmax(pieces, {}, axis);
      const int back = -(first.*axis);
      const int forth = board.size() - 1 - last.*axis;
      for (const int distance : {back, std::max(back, -1), std::min(forth, 1), forth}) {
        Position corner;
        corner.*axis = -distance;
        add(inputs, [&](const Grid& grid) { return window(grid, corner, grid.size()); });
      }
    }
    kinds_.push_back({inputs, saying("moved")});
  }

  void vary_blocks() {
    for (const Position piece : piece_positions(input_[0].grid())) {
      if (!is_block(input_[0][piece])) continue;
      Inputs inputs;
      for (const Tile block : all_blocks)
        add(inputs, [&](const Grid& grid) { return with_region_filled(grid, piece, 1, 1, block); });
      kinds_.push_back({inputs, [=, this](int failed, int all) {
                          if (failed == all) any_block_.emplace_back(describe(piece));
                          if (failed == 0) that_block_.emplace_back(describe(piece));
                        }});
    }
  }

  const Input& input_;
  const Failure& failure_;
  std::vector<Variations> kinds_;
  Sentences said_;
  Sentences any_block_;
  Sentences that_block_;
};

}  // namespace

Sentences freedoms_of(Experiments& experiments, const FailingInput& failing) {
  return failing.input.size() <= max_cases ? Freedoms(failing).find(experiments) : Sentences{};
}

}  // namespace pincheck

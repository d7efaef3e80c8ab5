// A pass proposes smaller inputs. It need not know whether they are simpler, legal or new, let
// alone whether they fail: the shrinker sees to all that.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "harness/findings/finding.hpp"

namespace pincheck {

// Takes a candidate. True means that the pass is out of date and must return at once.
using OfferInput = std::function<bool(Input)>;
using OfferGrid = std::function<bool(Grid)>;

// One case of the failing input.
struct Focus {
  const Board& board;
  // The game that fails, if known, or else the board's best game.
  std::optional<Start> game;
  // No candidate below this size is any use.
  int min_size = 1;
};

struct ShrinkPass {
  std::string_view name;
  std::function<void(const FailingInput&, int min_size, const OfferInput&)> propose;
  // It is left out for a subject that cannot afford this many small boards.
  std::uint64_t min_affordable = 0;
};

// Cheap and drastic first.
std::span<const ShrinkPass> plain_passes();

// Of those, the ones that turn no piece into another, and so seldom lead to another fault.
std::span<const ShrinkPass> removing_passes();

// For when the plain ones are stuck: removing one piece reroutes the ball, so these change two
// things at once. The last can still help when the number of pieces is proven least.
std::span<const ShrinkPass> compound_passes();

// Those that large boards take in an order of their own.
namespace passes {

extern const ShrinkPass drop_cases, edit_all_cases, crop, rebuild_the_game, move_the_game,
    shorten_the_game, keep_what_the_game_touches, crop_small, remove_empty_lines, remove_lines,
    wall_off_cells, clear_walls, clear_regions, cut_the_path_short, clear_pieces,
    explore_small_boards, explore_smaller_boards;

}  // namespace passes

// What the passes do to a single board.
namespace board_passes {

void crop(const Focus& focus, const OfferGrid& offer);
void crop_small(const Focus& focus, const OfferGrid& offer);
void keep_what_the_game_touches(const Focus& focus, const OfferGrid& offer);
void move_the_game(const Focus& focus, const OfferGrid& offer);
void shorten_the_game(const Focus& focus, const OfferGrid& offer);
void rebuild_the_game(const Focus& focus, const OfferGrid& offer);
void remove_empty_lines(const Focus& focus, const OfferGrid& offer);
void remove_lines(const Focus& focus, const OfferGrid& offer);
void wall_off_cells(const Focus& focus, const OfferGrid& offer);
void clear_walls(const Focus& focus, const OfferGrid& offer);
void clear_regions(const Focus& focus, const OfferGrid& offer);
void cut_the_path_short(const Focus& focus, const OfferGrid& offer);
void clear_pieces(const Focus& focus, const OfferGrid& offer);
void replace_pieces(const Focus& focus, const OfferGrid& offer);
void move_pieces(const Focus& focus, const OfferGrid& offer);
void rearrange(const Focus& focus, const OfferGrid& offer);

void explore_small_boards(const Focus& focus, const OfferGrid& offer);
void explore_smaller_boards(const Focus& focus, const OfferGrid& offer);
void start_afresh(const Focus& focus, const OfferGrid& offer);
void clear_and_adjust(const Focus& focus, const OfferGrid& offer);
void arrange_three_pieces(const Focus& focus, const OfferGrid& offer);

}  // namespace board_passes
}  // namespace pincheck

// The situations in which a rule of the game applies, and so in which it can be broken.
#pragma once

#include "board/game.hpp"

namespace pincheck::situation {

// Where there is a gap, a family follows: by heading, by side (as the heading that leads there), or
// by tile.
enum : int {
  turn = 0,
  block_numbered = turn + 20,
  any_block = block_numbered + 5,
  slope,
  flat_face,
  way_back,
  wall,
  any_wall = wall + 4,
  block_before_wall,
  wormhole_before_wall,
  piece_before_wall,
  block_on_edge,
  wormhole_numbered = block_on_edge + 4,
  any_wormhole = wormhole_numbered + wormhole_numbers,
  to_later_twin,
  to_earlier_twin,
  twin_in_row,
  twin_in_column,
  twin_in_line,
  wormholes_adjacent,
  wormhole_on_edge,
  pair_used_again,
  several_pairs,
  black_hole,
  fifth_black_hole,
  home_backwards,
  home_from_behind,
  home_sideways,
  home_from_wall,
  home_from_wormhole,
  past_start_row,
  past_start_column,
  long_game,
  start_heading,
  start_on_edge = start_heading + 4,
  start_facing_wall = start_on_edge + 4,
  start_facing_block,
  start_facing_wormhole,
  start_facing_empty,
  start_passed_earlier,
  nothing_scores,
  // No board can be made to avoid the rest, so only a slip or a finding can show them broken.
  only_empty_starts,
  only_home_ends,
  maximum,
  earlier_case,
  size,
  count,
};

constexpr int turn_at(Tile block, Heading arrival) {
  return turn + 4 * (number_of(block) - 1) + index_of(arrival);
}

}  // namespace pincheck::situation

#include "web/core/rounds/simpler.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "explain/suspects.hpp"
#include "harness/minimize/order.hpp"
#include "harness/minimize/passes.hpp"
#include "harness/search/oracle.hpp"

namespace pincheck::web {
namespace {

// Of a pass. Its first are the most drastic, and a large board has thousands.
constexpr std::size_t max_offers = 60;
// Enough to bring a 12×12 board down to a few pieces, in a tenth of a second.
constexpr int max_plays_of_a_fault = 3000;

FailingInput failing_on(const Board& board) {
  return {{board}, {.case_index = 0, .best_start = fast_answer(board).start}};
}

// A piece that has only moved is not worth a round.
bool is_smaller(const Input& one, const Input& other) {
  return std::pair(one[0].size(), one[0].piece_count()) <
         std::pair(other[0].size(), other[0].piece_count());
}

}  // namespace

std::size_t text_size_of(const Board& board) {
  std::string text;
  append_case(text, board);
  return text.size();
}

Input simpler_boards(const Board& board, const Record& record, std::size_t count,
                     std::size_t bytes) {
  const FailingInput failing = failing_on(board);
  std::vector<ShrinkPass> all(removing_passes().begin(), removing_passes().end());
  all.insert(all.begin(), {passes::rebuild_the_game, passes::clear_walls});
  std::vector<Input> offers;
  for (const ShrinkPass& pass : all) {
    Input& offered = offers.emplace_back();
    std::size_t seen = 0;
    pass.propose(failing, judge_min_size, [&](Input candidate) {
      if (is_valid_shrink(candidate, failing.input, true, is_smaller) &&
          !record.was_asked(candidate[0]))
        offered.push_back(std::move(candidate[0]));
      return ++seen == max_offers;
    });
  }

  // The passes take turns, each from both ends: a drastic step gains most, a mild one is likeliest.
  Input chosen;
  for (std::size_t turn = 0; turn < max_offers; ++turn) {
    for (const Input& offered : offers) {
      if (turn >= offered.size() || chosen.size() == count) continue;
      const Board& next = offered[turn % 2 == 0 ? turn / 2 : offered.size() - 1 - turn / 2];
      if (text_size_of(next) > bytes || std::ranges::count(chosen, next) > 0) continue;
      bytes -= text_size_of(next);
      chosen.push_back(next);
    }
  }
  std::ranges::sort(
      chosen, [](const Board& one, const Board& other) { return is_simpler({one}, {other}); });
  return chosen;
}

Board shrunk_for(const Fault& fault, Board board) {
  std::vector<ShrinkPass> all(plain_passes().begin(), plain_passes().end());
  all.push_back(passes::clear_walls);
  int plays = 0;
  for (std::size_t next = 0, in_vain = 0; in_vain < all.size() && plays < max_plays_of_a_fault;
       ++next) {
    const FailingInput failing = failing_on(board);
    ++in_vain;
    all[next % all.size()].propose(failing, judge_min_size, [&](Input candidate) {
      if (!is_valid_shrink(candidate, failing.input, true)) return false;
      if (reply_of(fault, candidate[0]) == Reply(fast_answer(candidate[0]).score))
        return ++plays >= max_plays_of_a_fault;
      board = std::move(candidate[0]);
      in_vain = 0;
      return true;
    });
  }
  return board;
}

}  // namespace pincheck::web

#include "api/own_engine.hpp"

#include <pincheck/pincheck.hpp>

#include "board/legality.hpp"
#include "fuzz/target/differential.hpp"

namespace pincheck {
namespace {

class OwnSession : public Session {
 public:
  Reply answer(const Board& board, View) override {
    Rows rows(board.size(), std::vector<int>(board.size()));
    for (int row = 0; row < board.size(); ++row) {
      for (int column = 0; column < board.size(); ++column)
        rows[row][column] = number_of(board[{row, column}]);
    }
    return {{answer_with_own_engine(rows)}};
  }
};

}  // namespace

Subject own_engine() {
  return {"the engine", [] { return std::make_unique<OwnSession>(); }, judge_max_size};
}

fuzz::TargetSubject fuzz::target_subject(std::string_view) { return {own_engine(), true}; }

}  // namespace pincheck

#include "api/own_engine.hpp"

#include <pincheck/pincheck.hpp>

#include "fuzz/target/differential.hpp"

namespace pincheck {

InProcess own_engine() {
  const auto answer = [](const Board& board) {
    Rows rows(board.size(), std::vector<int>(board.size()));
    for (int row = 0; row < board.size(); ++row) {
      for (int column = 0; column < board.size(); ++column)
        rows[row][column] = number_of(board[{row, column}]);
    }
    return Answer{answer_with_own_engine(rows)};
  };
  return {{.name = "the engine", .is_solution = true}, [=] { return answer; }};
}

InProcess fuzz::target_subject(std::string_view) { return own_engine(); }

}  // namespace pincheck

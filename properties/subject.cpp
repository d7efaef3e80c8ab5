#include "properties/subject.hpp"

#include "board/legality.hpp"
#include "engine/solver.hpp"

namespace pincheck {
namespace {

class TableSession : public Session {
 public:
  Reply answer(const Board& board, View view) override {
    if (view == View::maximum_only) return {solver_.best(board)};
    solver_.play_all(board, outcomes_);
    return {solver_.best(board), &outcomes_};
  }

 private:
  engine::Solver solver_;
  Outcomes outcomes_;
};

class ReferenceSession : public Session {
 public:
  Reply answer(const Board& board, View view) override {
    if (view == View::maximum_only) return {reference::best(board)};
    outcomes_.reset(board.size());
    for (const Start start : reference::all_starts(board)) {
      outcomes_[start] = reference::play(board, start);
    }
    return {reference::best(board), &outcomes_};
  }

 private:
  Outcomes outcomes_;
};

}  // namespace

Subject table_engine() {
  return {"the table engine", [] { return std::make_unique<TableSession>(); }};
}

Subject reference_engine() {
  return {"the reference engine", [] { return std::make_unique<ReferenceSession>(); },
          judge_max_size};
}

}  // namespace pincheck

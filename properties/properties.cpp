#include "properties/properties.hpp"

#include "harness/search/laws.hpp"
#include "properties/arbitrary.hpp"

namespace pincheck {
namespace {

// Tracing costs as much as comparing, so every other board has one game traced, from the cell of
// its best start.
void note_coverage(const Board& board, Start best) {
  setup().tally->reach.add(board, best);
  constexpr int max_traced_size = 30;
  const int choice = board.piece_count() % 8;
  if (board.size() > max_traced_size || choice >= all_headings.size()) return;
  best.heading = all_headings[choice];
  setup().tally->coverage.add_game(board, best);
}

// Every start; on a large board a sample, with each start that the table engine takes for the best.
void assert_that_the_engines_agree(std::span<const Board> cases) {
  const Checked checked =
      check(*setup().subject, cases,
            {.effort = setup().effort, .limits = {.is_patient = true}, .on_pass = note_coverage});
  *setup().tally += checked.tally;
  RC_ASSERT(is_pass(checked.verdict));
}

void agree_on_every_start() {
  static const auto any_board = boards(setup().recipe);
  const Board board = *any_board;
  RC_TAG(size_class(board));
  assert_that_the_engines_agree({&board, 1});
}

// One solver answers the whole list, so this finds what a case leaves behind for the next.
void agree_on_every_case_of_a_list() {
  static const auto lists = case_lists(setup().recipe, cases_per_list);
  assert_that_the_engines_agree(*lists);
}

void obey(const Law& law) {
  static const auto any_board = boards(setup().recipe);
  static const auto small_board = small_boards();
  const Board board = *(law.boards == Boards::small ? small_board : any_board);
  if (const std::optional<Failure> breach = law.try_on(*setup().subject, board))
    RC_FAIL("It " + breach->detail.english() + '.');
}

std::vector<Property> list_properties() {
  std::vector<Property> properties{
      {"Engines.AgreeOnEveryStart", {__FILE__, __LINE__}, agree_on_every_start},
      {"Engines.AgreeOnEveryCaseOfAList", {__FILE__, __LINE__}, agree_on_every_case_of_a_list}};
  for (const Law& law : all_laws())
    properties.push_back({law.name, law.place, [&law] { obey(law); }});
  return properties;
}

}  // namespace

std::span<const Property> all_properties() {
  static const std::vector<Property> properties = list_properties();
  return properties;
}

}  // namespace pincheck

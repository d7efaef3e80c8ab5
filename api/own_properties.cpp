// What <pincheck/properties.hpp> declares.
#include <gtest/gtest-spi.h>

#include <pincheck/properties.hpp>

#include "api/own_engine.hpp"
#include "harness/minimize/order.hpp"
#include "harness/subjects/process/crash_site.hpp"
#include "properties/arbitrary.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

Board board_of(const Rows& rows) {
  std::vector<Tile> tiles;
  for (const std::vector<int>& row : rows) {
    if (row.size() != rows.size() || !std::ranges::all_of(row, is_tile_number))
      throw std::invalid_argument("a board is N rows of N numbers from -1 to 10");
    std::ranges::transform(row, std::back_inserter(tiles), tile_numbered);
  }
  return Board(Grid(static_cast<int>(rows.size()), std::move(tiles)));
}

constexpr std::size_t max_log_lines = 20;

// RapidCheck begins a message with "file:line:". An exception has no place of its own.
Failure failure_of(const OwnProperty& property, const std::string& message) {
  const std::string_view heading = before(message, ":\n");
  Frame place = frame_at(heading);
  const bool has_a_place = place.line > 0 && !contains(heading, "\n");
  if (!has_a_place) place = {property.file, property.line};
  const std::string site = place.file.filename().string() + ':' + std::to_string(place.line);
  return {.kind = FailureKind::broken_property,
          .site = site,
          .detail = say("wrong.own-property", property.full_name(), site),
          .log = first_lines(has_a_place ? after(message, ":\n") : message, max_log_lines),
          .property = property.full_name()};
}

// One test of RapidCheck's. What the body draws depends on the board alone, so that it replays.
Verdict try_once(const OwnProperty& property, void (*body)(const Rows&), const Board& board) {
  using Type = rc::detail::CaseResult::Type;
  const Rows rows = rows_of(board);
  // No test is running that could fail by EXPECT_EQ and its like.
  testing::TestPartResultArray expectations;
  const testing::ScopedFakeTestPartResultReporter listener(
      testing::ScopedFakeTestPartResultReporter::INTERCEPT_ALL_THREADS, &expectations);
  const rc::detail::CaseResult result = rc::detail::toProperty([&] { body(rows); })(
                                            rc::Random(fingerprint({board})), rc::kNominalSize)
                                            .value()
                                            .result;
  bool is_discarded = result.type == Type::Discard;
  for (int index = 0; index < expectations.size(); ++index) {
    const testing::TestPartResult& part = expectations.GetTestPartResult(index);
    is_discarded |= part.skipped();
    if (!part.failed()) continue;
    return failure_of(property, std::string(part.file_name() != nullptr ? part.file_name() : "") +
                                    ':' + std::to_string(part.line_number()) + ":\n" +
                                    part.message());
  }
  if (result.type == Type::Failure) return failure_of(property, result.description);
  return is_discarded ? Verdict(Inconclusive{}) : Pass{};
}

}  // namespace

bool add_own_property(const char* suite, const char* name, const char* file, int line,
                      void (*body)(const Rows&)) {
  OwnProperty& added = own_properties().emplace_back(OwnProperty{suite, name, file, line});
  added.try_on = [property = added, body](const Board& board) {
    return try_once(property, body, board);
  };
  return true;
}

testing::AssertionResult properties_hold(const Rows& rows, const std::string& name) {
  bool is_tried = false;
  for (const OwnProperty& property : own_properties()) {
    if (!name.empty() && property.full_name() != name) continue;
    is_tried = true;
    const Verdict verdict = property.try_on(board_of(rows));
    if (const Failure* failure = failure_in(verdict))
      return testing::AssertionFailure() << "It " << failure->detail.english() << ":\n"
                                         << failure->log;
  }
  return is_tried ? testing::AssertionSuccess()
                  : testing::AssertionFailure() << "There is no such PINCHECK_PROPERTY.";
}

rc::Gen<Rows> legal_boards(int min_size, int max_size) {
  if (min_size < judge_min_size || min_size > max_size || max_size > judge_max_size)
    throw std::invalid_argument("legal_boards takes sizes from 5 to 100, the smaller first");
  return rc::gen::map(boards({{min_size, max_size}}), &rows_of);
}

int reference_answer(const Rows& rows) { return right_answer(board_of(rows), true).score; }

int reference_score(const Rows& rows, int row, int column, Direction direction) {
  const Board board = board_of(rows);
  if (!board.contains({row, column})) throw std::invalid_argument("the start is off the board");
  return reference::play(board, {{row, column}, static_cast<Heading>(direction)}).score;
}

}  // namespace pincheck

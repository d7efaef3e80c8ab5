#include "board/text/case_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/legality.hpp"

namespace pincheck {
namespace {

// Endless prose is refused instead of being skipped for ever.
constexpr int max_title_lines = 1000;

}  // namespace

std::optional<Board> CaseReader::next() {
  try {
    return read_next();
  } catch (const BadText& error) {
    fail(rows_.line_number(), error.what());
  }
}

std::optional<Board> CaseReader::read_next() {
  if (stage_ == Stage::heading) read_heading();
  if (stage_ == Stage::finished) return std::nullopt;
  if (!has_another_case()) {
    check_what_follows();
    stage_ = Stage::finished;
    return std::nullopt;
  }
  ++case_number_;
  return read_grid(read_size());
}

// Tells "T, N, rows" from "N, rows" from "rows" by how many lone numbers come first.
void CaseReader::read_heading() {
  stage_ = Stage::cases;
  std::optional<Row> title;
  for (int lines = 0; rows_.peek() && rows_.peek()->is_prose && lines < max_title_lines; ++lines) {
    if (!title) title = *rows_.peek();
    rows_.skip_line();
  }
  if (!rows_.peek()) {
    if (title) fail(title->line, fmt::format("no board follows \"{}\"", title->excerpt));
    fail(rows_.line_number(), "there is no board: the input holds no numbers");
  }
  if (title) {
    warnings_.push_back(
        fmt::format("line {}: took \"{}\" for a title", title->line, title->excerpt));
  }
  is_bare_grid_ = rows_.peek()->numbers.size() > 1;
  if (is_bare_grid_) return;

  Row first = pop_numbers();
  if (rows_.peek() && rows_.peek()->numbers.size() > 1) {
    size_row_ = std::move(first);
    return;
  }
  promised_cases_ = first.numbers[0];
  if (*promised_cases_ < 1) {
    fail(first.line, fmt::format("T is {}, but there must be at least one case", *promised_cases_));
  }
}

bool CaseReader::has_another_case() {
  if (promised_cases_) return case_number_ < *promised_cases_;
  if (case_number_ == 0) return true;
  const Row* row = rows_.peek();
  return !is_bare_grid_ && row && !row->is_prose && row->numbers.size() == 1;
}

// Words and answers below the last case are harmless. One more row puts the board in doubt.
void CaseReader::check_what_follows() {
  const Row* row = rows_.peek();
  if (!row) return;
  if (!row->is_prose && row->numbers.size() > 1) {
    fail(row->line, fmt::format("the board is complete, but another row follows: \"{}\"; "
                                "a board has as many rows as columns",
                                row->excerpt));
  }
  const std::string reason = promised_cases_ && !row->is_prose
                                 ? fmt::format("T is {}", *promised_cases_)
                                 : "the last case is complete";
  warnings_.push_back(fmt::format("line {}: {}, so everything from \"{}\" on is ignored", row->line,
                                  reason, row->excerpt));
}

int CaseReader::read_size() {
  if (is_bare_grid_) return static_cast<int>(rows_.peek()->numbers.size());
  if (!size_row_ && !rows_.peek()) {
    fail(rows_.line_number(),
         fmt::format("the input ends before this case, but T is {}", *promised_cases_));
  }
  const Row row = size_row_ ? *std::exchange(size_row_, std::nullopt) : pop_numbers();
  if (row.numbers.size() != 1) {
    fail(row.line, fmt::format("expected N alone on its line, but found {} numbers: \"{}\"",
                               row.numbers.size(), row.excerpt));
  }
  const int size = row.numbers[0];
  if (size < 1 || size > max_board_size) {
    fail(row.line, fmt::format("N is {}, but must be from 1 to {}", size, max_board_size));
  }
  return size;
}

Board CaseReader::read_grid(int size) {
  std::vector<Tile> tiles;
  std::vector<long long> line_of_row;
  line_of_row.reserve(std::min(size, judge_max_size));
  // Room is made as the rows arrive, a judge-legal board's worth at a time.
  const int rows_at_once = judge_max_size * judge_max_size / size;
  for (int row = 0; row < size; ++row) {
    if (std::ssize(tiles) == row * size) tiles.resize(std::min(size, row + rows_at_once) * size);
    read_row(std::span(tiles).subspan(row * size, size), row);
    line_of_row.push_back(rows_.line_number());
  }
  try {
    return Board(Grid(size, std::move(tiles)));
  } catch (const InvalidBoard& error) {
    fail(line_of_row[error.row().value_or(0)], error.what());
  }
}

void CaseReader::read_row(std::span<Tile> tiles, int row_index) {
  if (fast_path_ == FastPath::on && rows_.pop_clean(tiles)) return;
  if (!rows_.peek()) {
    fail(rows_.line_number(),
         fmt::format("the input ends after {} of the board's {} rows", row_index, tiles.size()));
  }
  const Row row = pop_numbers();
  if (row.numbers.size() != tiles.size()) {
    fail(row.line, fmt::format("the row is too {}: N is {}, but it has {}: \"{}\"",
                               row.numbers.size() < tiles.size() ? "short" : "long", tiles.size(),
                               row.numbers.size(), row.excerpt));
  }
  std::ranges::transform(row.numbers, tiles.begin(), [&](int number) {
    if (is_tile_number(number)) return tile_numbered(number);
    fail(row.line,
         fmt::format("there is no tile {}; tiles run from -1 to 10: \"{}\"", number, row.excerpt));
  });
}

Row CaseReader::pop_numbers() {
  Row row = rows_.pop();
  if (row.flaw) fail(row.line, *row.flaw);
  return row;
}

void CaseReader::fail(long long line, const std::string& cause) const {
  if (case_number_ == 0) throw TextError(fmt::format("line {}: {}", line, cause));
  throw TextError(fmt::format("line {}, case {}: {}", line, case_number_, cause));
}

Input read_cases(std::string_view text, FastPath fast_path) {
  CaseReader reader(bytes_of(text), fast_path);
  Input cases;
  while (std::optional<Board> board = reader.next()) cases.push_back(*std::move(board));
  return cases;
}

}  // namespace pincheck

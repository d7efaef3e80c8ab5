#include "board/text/case_reader.hpp"

#include <algorithm>

#include "board/legality.hpp"

namespace pincheck {
namespace {

// Endless prose is refused instead of being skipped for ever.
constexpr int max_title_lines = 1000;

// "0 1 2 ..." or "1 2 3 ...", perhaps after the corner of a table.
bool are_labels(std::span<const int> numbers, bool may_have_corner = true) {
  const auto skips = [](long long one, int next) { return next != one + 1; };
  if (numbers.size() < 3) return false;
  return ((numbers[0] == 0 || numbers[0] == 1) &&
          std::ranges::adjacent_find(numbers, skips) == numbers.end()) ||
         (may_have_corner && are_labels(numbers.subspan(1), false));
}

}  // namespace

std::optional<Board> CaseReader::next() {
  if (case_number_ == 0) read_heading();
  if (ready_.empty() && !is_finished_) {
    has_another_case() ? ready_.push_back(read_case()) : check_what_follows();
    if (misfit_) read_to_the_end();
  }
  if (ready_.empty()) return std::nullopt;
  Board board = std::move(ready_.front());
  ready_.pop_front();
  return board;
}

void CaseReader::read_heading() {
  for (int lines = 0; rows_.peek() && rows_.peek()->is_prose && lines < max_title_lines; ++lines) {
    const Row title = rows_.pop();
    if (!rows_.peek()) fail(title.line, say("text.only-title", title.excerpt));
    if (lines > 0) continue;
    warnings_.push_back(say("text.at-line", title.line, say("text.title", title.excerpt)));
  }
  if (!rows_.peek()) fail(1, say("text.no-numbers"));
  if (width_of_row(0) > 1 || width_of_row(1) > 1) return guess_layout();
  promised_cases_ = take(1, Sentence("T"))[0];
  if (promised_cases_ < 1) fail(line_, say("text.no-cases", *promised_cases_));
}

// The file does not begin with a lone T and a lone N. They may share lines, or be left out.
void CaseReader::guess_layout() {
  const Row first = *rows_.peek();
  if (first.flaw) fail(first.line, *first.flaw);
  const bool is_bare_grid = first.numbers.size() > 1;
  const bool has_even_rows =
      width_of_row(1) == (is_bare_grid ? first.numbers.size() : first.numbers[0]);
  const int second_number = is_bare_grid ? first.numbers[1] : rows_.peek(1)->numbers[0];
  rows_on_trial_.emplace();
  try {
    promised_cases_ = take(1, Sentence("T"))[0];
    return read_to_the_end();
  } catch (const TextError&) {
    if (first.is_plain && !has_even_rows && first.numbers[0] >= 1 &&
        second_number >= judge_min_size)
      throw;
  }
  for (; !rows_on_trial_->empty(); rows_on_trial_->pop_back())
    rows_.put_back(std::move(rows_on_trial_->back()));
  rows_on_trial_.reset();
  promised_cases_.reset();
  ready_.clear();
  case_number_ = 0;
  taken_ = numbers_.size();
  is_bare_grid_ = is_bare_grid;
  if (is_bare_grid) refuse_numbered_lines();
}

void CaseReader::refuse_numbered_lines() {
  std::vector<int> column;
  while (column.size() <= max_board_size && width_of_row(column.size()) > 1) {
    column.push_back(rows_.peek(column.size())->numbers[0]);
  }
  const bool is_square = column.size() == width_of_row(0) && column.size() == width_of_row(1);
  const int labelled_sides = int{are_labels(rows_.peek()->numbers)} + int{are_labels(column)};
  if (labelled_sides < (is_square ? 2 : 1)) return;
  fail(rows_.peek()->line, say("text.labels"));
}

bool CaseReader::has_another_case() {
  if (promised_cases_) return case_number_ < *promised_cases_;
  // Without T, lone numbers that no row follows are pasted answers.
  std::size_t lone = 0;
  while (!is_bare_grid_ && width_of_row(lone) == 1) ++lone;
  return case_number_ == 0 || (lone > 0 && width_of_row(lone) > 1);
}

Board CaseReader::read_case() {
  ++case_number_;
  const int size =
      is_bare_grid_ ? static_cast<int>(width_of_row(0)) : take(1, say("text.its-size"))[0];
  if (size < 1 || size > max_size_) fail(line_, say("board.bad-size", size, max_size_));
  std::vector<Tile> tiles;
  std::vector<long long> line_of_row;
  tiles.reserve(std::min(size * size, judge_max_size * judge_max_size));
  line_of_row.reserve(std::min(size, judge_max_size));
  while (line_of_row.size() < size) {
    tiles.resize(tiles.size() + size);
    const std::span<Tile> row = std::span(tiles).last(size);
    if (fast_path_ == FastPath::on && size > 1 && !misfit_ && !rows_on_trial_ &&
        rows_.pop_clean(row)) {
      line_of_row.push_back(rows_.line_number());
      continue;
    }
    // With the number taken for N, there may be just one for each case so far.
    long long lone = 0;
    while (line_of_row.empty() && lone < case_number_ && width_of_row(lone) == 1) ++lone;
    if (lone > 0 && lone + 2 == case_number_ && width_of_row(lone) == 0 && !misfit_)
      misfit_ = at_line(line_, say("text.answers"));
    const Sentence expected = say("text.row", line_of_row.size() + 1, size);
    std::ranges::transform(take(size, expected), row.begin(), [&](int number) {
      if (is_tile_number(number)) return tile_numbered(number);
      fail(line_, say("board.no-such-tile", number));
    });
    line_of_row.push_back(line_);
  }

  // The few numbers of a sheet that leaves its empty cells blank can pass for a small or a full
  // board.
  const bool is_large = size >= judge_min_size;
  if (is_bare_grid_ ? !is_large || std::ranges::count(tiles, Tile::empty) == 0
                    : !is_large && (!promised_cases_ || size == 1)) {
    rows_.peek();
    if (const auto line = rows_.line_with_blank_cells()) fail(*line, say("text.size-in-doubt"));
  }
  try {
    return Board(Grid(size, std::move(tiles)));
  } catch (const InvalidBoard& error) {
    fail(line_of_row[error.row().value_or(0)], error.sentence());
  }
}

std::span<const int> CaseReader::take(std::size_t count, const Sentence& expected) {
  while (numbers_.size() - taken_ < count) {
    if (!rows_.peek()) fail(rows_.line_number(), say("text.ends-early", expected));
    const Row row = rows_.pop();
    if (rows_on_trial_) rows_on_trial_->push_back(row);
    if (row.flaw) fail(row.line, *row.flaw);
    if (row.numbers.size() != count && !misfit_ && !rows_on_trial_) {
      misfit_ = at_line(row.line, say(count == 1 ? "text.not-one-number" : "text.not-so-many",
                                      count, expected, row.numbers.size(), row.excerpt));
      if (!promised_cases_) throw TextError(*misfit_);
    }
    if ((misfit_ || rows_on_trial_) && !row.is_plain) fail(row.line, say("text.not-one-row"));
    numbers_.erase(numbers_.begin(), numbers_.begin() + std::exchange(taken_, 0));
    numbers_.insert(numbers_.end(), row.numbers.begin(), row.numbers.end());
    line_ = row.line;
  }
  return std::span(numbers_).subspan(std::exchange(taken_, taken_ + count), count);
}

void CaseReader::read_to_the_end() {
  while (has_another_case()) ready_.push_back(read_case());
  if (ready_.empty() || taken_ < numbers_.size() || width_of_row(0) > 0)
    fail(line_, say("text.more-numbers", *promised_cases_));
  warnings_.push_back(say("text.as-cin", *promised_cases_));
  misfit_.reset();
  rows_on_trial_.reset();
}

// Words and answers below the last case are harmless. One more row puts the board in doubt.
void CaseReader::check_what_follows() {
  is_finished_ = true;
  const Row* row = rows_.peek();
  if (row == nullptr) return;
  if (width_of_row(0) > 1) fail(row->line, say("text.extra-row", row->excerpt));
  warnings_.push_back(say("text.at-line", row->line,
                          promised_cases_ && !row->is_prose
                              ? say("text.ignored-by-count", row->excerpt, *promised_cases_)
                              : say("text.ignored", row->excerpt)));
}

// 0 for prose, and past the end.
std::size_t CaseReader::width_of_row(std::size_t ahead) {
  const Row* row = rows_.peek(ahead);
  return row == nullptr || row->is_prose ? 0 : row->numbers.size();
}

Sentence CaseReader::at_line(long long line, const Sentence& cause) const {
  const std::optional<long long> blank = rows_.line_with_blank_cells();
  const Sentence whole = blank ? say("text.blank-cells", cause, *blank) : cause;
  return case_number_ > 0 ? say("text.at-case", line, case_number_, whole)
                          : say("text.at-line", line, whole);
}

void CaseReader::fail(long long line, const Sentence& cause) const {
  throw TextError(misfit_.value_or(at_line(line, cause)));
}

ByteSource bytes_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

Input read_cases(std::string_view text, FastPath fast_path) {
  CaseReader reader(bytes_of(text), fast_path);
  Input cases;
  while (std::optional<Board> board = reader.next()) cases.push_back(*std::move(board));
  return cases;
}

}  // namespace pincheck

#include "api/own_engine.hpp"

#include <link.h>

#include "fuzz/target/differential.hpp"
#include "harness/search/oracle.hpp"
#include "harness/subjects/process/engine_builds.hpp"
#include "harness/subjects/process/serve.hpp"

// The programs that a fuzz target carries, so that it can go to another machine alone. The list
// ends with a null name.
struct PackedBuild {
  const char* name;
  const char* begin;
  const char* end;
};
extern "C" [[gnu::weak]] const PackedBuild pincheck_packed_builds[];

namespace pincheck {

[[gnu::weak]] int score_with_own_engine(const Rows& rows, int row, int column, Direction direction);
[[gnu::weak]] extern const char* const own_game_name;

namespace {

// A function for one game may well prepare the whole board at each call. This allows for that, and
// is every start up to N = 22, and of any larger board with few empty cells.
constexpr std::size_t max_starts_times_cells = 1'000'000;

void compare_games(const Board& board, const Rows& rows) {
  const std::vector<Start> starts = reference::all_starts(board);
  // An odd stride meets all four headings.
  const std::size_t stride = (1 + starts.size() * board.cell_count() / max_starts_times_cells) | 1;
  for (std::size_t index = 0; index < starts.size(); index += stride) {
    const Start start = starts[index];
    const int expected = reference::play(board, start).score;
    const int actual = score_with_own_engine(rows, start.position.row, start.position.column,
                                             static_cast<Direction>(start.heading));
    if (actual != expected)
      throw Breakdown({.start = start, .expected = Result{expected}, .actual = Result{actual}});
  }
}

// All of them, if the name is empty.
InProcess properties_named(const std::string& name) {
  auto answer = [name](const Board& board) {
    Answer right{.score = fast_answer(board).score, .excuse = Excuse::discarded};
    std::vector<Failure> broken;
    for (const OwnProperty& property : own_properties()) {
      if (!name.empty() && property.full_name() != name) continue;
      const Verdict verdict = property.try_on(board);
      if (const Failure* failure = failure_in(verdict)) broken.push_back(*failure);
      if (is_pass(verdict)) right.excuse = Excuse::none;
    }
    if (!broken.empty()) throw Breakdown(std::move(broken));
    return right;
  };
  return {{.name = "the properties", .domain = linked_engine_domain},
          View::maximum_only,
          [=](const Deadline&) { return answer; }};
}

std::string lines_on_functions() {
  const auto line = [](const char* name) { return "function " + std::string(name) + '\n'; };
  return line(own_engine_name) + (score_with_own_engine != nullptr ? line(own_game_name) : "");
}

std::string lines_on_libraries() {
  std::string lines;
  const auto add = [](dl_phdr_info* library, std::size_t, void* text) {
    *static_cast<std::string*>(text) += "library " + std::string(library->dlpi_name) + '\n';
    return 0;
  };
  dl_iterate_phdr(add, &lines);
  return lines;
}

}  // namespace

Rows rows_of(const Board& board) {
  Rows rows(board.size(), std::vector<int>(board.size()));
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column)
      rows[row][column] = number_of(board[{row, column}]);
  }
  return rows;
}

InProcess own_engine(bool plays_games) {
  const auto answer = [plays_games](const Board& board) {
    Rows rows = rows_of(board);
    // The answer comes first, so the games may use what the engine has prepared for the board.
    const int score = answer_with_own_engine(rows);
    if (plays_games && score_with_own_engine != nullptr) compare_games(board, rows_of(board));
    return Answer{score};
  };
  return {{.name = "the engine", .domain = linked_engine_domain},
          View::maximum_only,
          [=](const Deadline&) { return answer; }};
}

std::vector<OwnProperty>& own_properties() {
  static std::vector<OwnProperty> properties;
  return properties;
}

void serve_own_engine(std::span<char* const> words) {
  const std::string_view flag = words.back();
  if (flag.starts_with(properties_flag))
    serve_as_solution(properties_named(std::string(flag.substr(properties_flag.size()))));
  serve_as_solution(own_engine(flag != answers_only_flag));
}

void describe_own_engine() {
  const PackedBuild* packed = pincheck_packed_builds;
  const fs::path home = packed != nullptr ? fs::current_path() : this_program().parent_path();
  for (; packed != nullptr && packed->name != nullptr; ++packed) {
    write_file(packed->name, {packed->begin, packed->end});
    fs::permissions(packed->name, fs::perms::owner_exec, fs::perm_options::add);
  }
  write_file(description_file, "home " + home.string() + "\nentry " + own_engine_file + ':' +
                                   std::to_string(own_engine_line) +
                                   (own_properties().empty() ? "\n" : "\nhas-properties\n") +
                                   lines_on_functions() + lines_on_libraries() +
                                   pincheck_description);
}

InProcess fuzz::target_subject(std::string_view) { return own_engine(); }

std::optional<InProcess> fuzz::target_properties() {
  return own_properties().empty() ? std::nullopt : std::optional(properties_named({}));
}

void fuzz::describe_target() { describe_own_engine(); }

}  // namespace pincheck

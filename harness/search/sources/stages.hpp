// The one list of where boards come from. `test`, `crosscheck`, the page, a user's test program, a
// campaign and its mutator all draw on it. No stage caps what a board may cost: the search passes
// over those that the subject's measured pace rules out.
#pragma once

#include "harness/search/records.hpp"
#include "harness/search/search.hpp"

namespace pincheck {

// The properties of a user's test program, in its order. Each stage belongs to one.
namespace property {
inline constexpr std::string_view small = "IsRightOnSmallBoards";
inline constexpr std::string_view history = "IsRightAfterEarlierCases";
inline constexpr std::string_view limits = "IsRightAtTheLimits";
inline constexpr std::string_view open = "IsRightOnLargeOpenBoards";
inline constexpr std::string_view longest = "IsRightOnTheLongestGames";
inline constexpr std::string_view crowded = "IsRightOnCrowdedBoardsOfAnySize";
inline constexpr std::string_view ordered = "IsRightOnGamesBuiltToOrder";
inline constexpr std::string_view tour = "IsRightAtEverySizeWallAndCorner";
inline constexpr std::string_view rare_starts = "IsRightWhereTheBestStartIsOfARareKind";
inline constexpr std::string_view new_games = "IsRightOnNewGames";
inline constexpr std::string_view shortcuts = "IsRightWhereAShortcutTempts";
inline constexpr std::string_view extremes = "IsRightAtItsOwnExtremes";
inline constexpr std::string_view costs = "CostsNoMoreThanItsBaseline";

inline constexpr std::array all{small,     history,  limits, open,        longest,
                                crowded,   ordered,  tour,   rare_starts, new_games,
                                shortcuts, extremes, costs};
}  // namespace property

// A search that compares fewer has not got through the first turns of its stages.
inline constexpr std::uint64_t handful_of_boards = 1000;

// Where most boards are excused, as many must be left as RapidCheck gives a property.
inline constexpr std::uint64_t min_unexcused_boards = 100;

struct Stage {
  std::string name;
  std::string_view property;
  // Its share of the time.
  double weight = 1;
  Draw draw;
  Build build = Build::optimized;
  int min_turns = 1;
  // Each draw gets a run of its own.
  bool runs_alone = false;
  // In place of a draw: a source that learns from what the subject's code does with its boards.
  std::function<Source(std::string name, const CheckOptions&)> learner;
};

struct StagePlan {
  Domain domain;
  std::uint64_t seed = 0;
  // Inputs on which other subjects have failed, and the numbers in this one's source.
  std::vector<Input> regressions;
  std::set<int> literals;
  // The search adds to these, and a later one goes on from them.
  std::shared_ptr<Records> records = std::make_shared<Records>();
  // The subject has the build for that.
  bool compares_costs = false;
  // Boards that held records in an earlier run, for the climb to measure again.
  Draw earlier_extremes;
};

// Cheapest first. They share state, and so are for one search.
std::vector<Stage> all_stages(const StagePlan& plan);

// With a listener for the games that decide right answers, the search keeps no tally of their
// reach.
Source source_of(Stage stage, const decltype(CheckOptions::on_pass)& on_pass = {});
std::vector<Source> all_sources(const StagePlan& plan);

// The stages' boards for a user's own properties, with that share of their weights. None if the
// engine has no properties.
std::vector<Source> sources_for_own_properties(Subject& engine, const StagePlan& plan,
                                               double share);

// Those of the stages, and beside them those for its own properties.
inline constexpr double share_for_own_properties = 0.5;
std::vector<Source> all_sources(Subject& subject, const StagePlan& plan);

// One, or none if the subject was quick enough for all.
Sentences remarks_on_skipped_boards(std::span<const SourceTally> stages);

}  // namespace pincheck

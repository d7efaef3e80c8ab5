// Options that several commands have, and what they mean.
#pragma once

#include <memory>

#include "harness/cli/command.hpp"
#include "harness/cli/console.hpp"
#include "properties/generators/families.hpp"
#include "properties/minimizer/minimize.hpp"
#include "properties/subject.hpp"

namespace pincheck {

namespace options {
inline constexpr Option seed{"--seed", "S",
                             "Makes the run repeatable (default: a random one, which is printed)"};
inline constexpr Option jobs{"--jobs", "J", "How many cores to use (default: all)"};
inline constexpr Option fault{"--fault", "NAME",
                              "Put a catalogued fault in the table engine's place"};
inline constexpr Option maximum_only{"--maximum-only", "",
                                     "Compare only each board's answer, not every start"};
inline constexpr Option size{"--size", "N|A..B", "The size of the boards"};
inline constexpr Option family{"--family", "NAME",
                               "One family of boards instead of the mix; `gen --list` names them"};
inline constexpr Option out{"--out", "DIR", "Where findings go (default: findings)"};
inline constexpr Option json{"--json", "", "Print the result as JSON"};
inline constexpr Option junit{"--junit", "FILE", "Also write the result as JUnit XML"};
}  // namespace options

std::uint64_t seed_of(const Arguments& arguments);
int jobs_of(const Arguments& arguments);
Subject subject_of(const Arguments& arguments);
View view_of(const Arguments& arguments);
const Family* family_of(const Arguments& arguments);
std::optional<SizeRange> sizes_of(const Arguments& arguments, SizeRange allowed);

// Prints the seed before anything else: among the results, or beside them if they are JSON.
void announce_seed(const Arguments& arguments, std::uint64_t seed);

MinimizeOptions minimizing_with(Progress& progress, Seconds budget);

}  // namespace pincheck

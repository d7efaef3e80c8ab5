// Looks for the few small edits after which a failing solution passes everything that is tried.
#pragma once

#include "harness/findings/finding.hpp"
#include "solutions/repair/edit.hpp"
#include "solutions/solution.hpp"

namespace pincheck::repair {

struct Settings {
  // The user's file, from which the solution was built.
  fs::path source;
  // The program made of clang/; needed for C and C++ only.
  fs::path native_parser;
  Seconds time{60};
  int jobs = 1;
  // Not the one that gave the finding.
  std::uint64_t seed = 0;
  std::vector<Input> regressions;
  std::function<void(std::string_view activity, std::uint64_t tried)> on_progress;
};

struct MadeEdit {
  EditKind kind = EditKind::operation;
  // In the user's file.
  int line = 0;
};

struct Repair {
  enum class State {
    // The edited text passed the failing input, the broad set and a fresh search.
    repaired,
    // It passes the finding's input, but another fault remains.
    partial,
    none,
  };

  State state = State::none;
  // Each removes a failure that those before it leave.
  std::vector<MadeEdit> edits;
  // The first edit alone passes the finding's input.
  bool starts_at_the_finding = true;
  // In UTF-8, with all the edits.
  std::string text;
  // Those that the fresh search compared.
  std::uint64_t boards = 0;
  std::uint64_t tried = 0;
  // Every edit that there is was tried.
  bool is_exhausted = false;
  // Why no edit, or no more, could be tried.
  std::optional<std::string> obstacle;
  Seconds time{0};
};

// As JSON has them, in the order of Repair::State.
inline constexpr std::array<std::string_view, 3> state_names{"repaired", "partial", "none"};

// The solution must have been built from a source. On an interrupt it gives what it has.
Repair find_repair(const Solution& solution, const Finding& finding, const Settings& settings);

}  // namespace pincheck::repair

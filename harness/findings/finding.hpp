// A failure that has been investigated, as a value. report/ turns it into text and files.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_set>

#include "harness/findings/explanation.hpp"
#include "harness/findings/trigger.hpp"
#include "harness/subjects/process/own_files.hpp"
#include "harness/subjects/subject.hpp"

namespace pincheck {

using Fingerprints = std::unordered_set<std::uint64_t>;

struct FailingInput {
  Input input;
  Failure failure;
  Build build = Build::optimized;
  // As it was first seen, once the input has been shrunk.
  Input original;
  // Fingerprints of simpler inputs that an earlier shrinker has seen not to fail in this way.
  std::shared_ptr<Fingerprints> rejected;
  // What shrinking it has cost so far. Most of a hang's goes into confirming it.
  std::uint64_t calls = 0;
  Seconds time{0};

  // The case to blame: the last one, unless the failure says otherwise.
  std::size_t failing_case() const { return failure.case_index.value_or(input.size() - 1); }
};

// What was established about the result; a report claims this and no more.
struct Minimality {
  // Up to at_threshold, the minimizer has come to its end.
  enum class Claim {
    // Every input of the same sizes with fewer pieces was tried.
    fewest_pieces,
    // No pass has a simpler candidate that fails the same way.
    no_single_step,
    // None has one with a case, a row or a quarter of the pieces less.
    no_large_step,
    // It is a regular board, bisected to where the failure begins.
    at_threshold,
    // Simpler inputs fail too, but may do so by another fault.
    kept_fault,
    // Simpler inputs fail too, but not every time.
    kept_margin,
    out_of_time,
    interrupted,
    not_minimized,
  };

  Claim claim = Claim::not_minimized;
  std::uint64_t boards_tried = 0;
  // No allowed board has a smaller N, or every such board was tried too.
  bool is_smallest_size = false;
  bool is_judge_legal = false;
};

// As stored in findings, in the order of Claim.
inline constexpr std::array<std::string_view, 9> claim_names{
    "fewest-pieces", "no-single-step", "no-large-step", "at-threshold", "kept-fault",
    "kept-margin",   "out-of-time",    "interrupted",   "not-minimized"};

// How often the input failed when run alone, each time afresh.
struct Repeats {
  int failures = 1;
  int runs = 1;

  bool is_flaky() const { return failures < runs; }
};

// For a shell in which $work names an empty folder. The first may be empty.
struct ShellCommands {
  std::string building;
  std::string running;
};

// What a finding was found in, so that it can be replayed and known again.
struct Origin {
  // How to call pincheck from any folder, and the words that name the subject to `recheck`.
  std::string program;
  std::vector<std::string> words;
  // Changes when the subject's files do.
  std::string hash;
  // Asked only when it is needed, since that may start a program.
  std::function<Toolchain(Build)> toolchain = [](Build) { return Toolchain{}; };
  // Its source, and the place of a failure that names no line.
  OwnFiles own_files;
  Place entry;
  // What `recheck` needs besides, for a finding about costs.
  std::vector<std::string> baseline_words;
  // Of the git checkout that held it when the run began, or nothing.
  std::string commit;
  // How a test of the user's own gets at it: by these functions, unless it is a program.
  std::string answer_function = "best_score";
  std::string game_function;
  std::function<ShellCommands(Build)> how_to_run;
};

struct Finding : FailingInput {
  std::string subject;
  // In which its inputs are written, since the failure may depend on that.
  Layout layout;
  // The right answers to the input.
  std::vector<Best> answers;
  Minimality minimality;
  Repeats repeats;
  // The failing case passes when it is run alone.
  bool needs_earlier_case = false;
  // While another input was minimized, whose fault it may not have.
  bool has_turned_up = false;
  Sentences remarks;

  // Filled in by whoever started the search.
  Explanation explanation;
  Origin origin;
  std::optional<Trigger> trigger;
  // The folder of an earlier finding of the same fault.
  std::string stored_in;
  // Saved cases were run again as they were.
  bool is_replay = false;
  std::optional<std::uint64_t> seed;

  Toolchain toolchain() const { return origin.toolchain(build); }
  std::string input_text() const { return to_text(input, layout); }
};

}  // namespace pincheck

// What can come of giving boards to a subject.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "board/game.hpp"

namespace pincheck {

enum class FailureKind {
  wrong_answer,
  endless_loop,
  out_of_bounds,
  stack_overflow,
  crash,
  memory,
  output_format,
  broken_law,
  leak,
  broken_property,
  // Than a baseline.
  slower,
  more_memory,
};

// As stored in findings and campaigns, in the order of FailureKind.
inline constexpr std::array<std::string_view, 12> failure_kind_names{
    "wrong-answer",  "endless-loop", "out-of-bounds", "stack-overflow",  "crash",  "memory",
    "output-format", "broken-law",   "leak",          "broken-property", "slower", "more-memory"};

constexpr std::string_view name_of(FailureKind kind) {
  return failure_kind_names[static_cast<std::size_t>(kind)];
}

// The process died of it, and a report or a second run says more.
constexpr bool is_crash(FailureKind kind) {
  return kind == FailureKind::out_of_bounds || kind == FailureKind::stack_overflow ||
         kind == FailureKind::crash || kind == FailureKind::leak;
}

// What was said about one game, or, without an ending, about a whole board.
struct Result {
  long long score = 0;
  std::optional<Ending> ending;

  bool operator==(const Result&) const = default;
};

struct Failure {
  FailureKind kind = FailureKind::wrong_answer;
  // From 0. Unknown when a process dies without saying how far it got.
  std::optional<std::size_t> case_index;
  // Set when one game is to blame and not just the board's answer.
  std::optional<Start> start;
  // Otherwise, for a wrong answer: a game that reaches the right one.
  std::optional<Start> best_start;
  std::optional<Result> expected;
  std::optional<Result> actual;
  // What tells it from other failures of its kind: a line of source, the name of a law.
  std::string site;
  // The rest of a sentence that begins with the subject's name.
  Sentence detail;
  // What the subject printed: a sanitizer's report, a stack trace.
  std::string log;
  // A time-out that slowness might explain. It becomes a finding only through confirm().
  bool is_suspicion = false;
  // The name of a user's property. Unlike its site, that is the same in another commit.
  std::string property;
};

struct Pass {};

struct Inconclusive {
  Sentence cause;
  // The boards cost more time than there was, and nothing suggests a fault.
  bool is_too_slow = false;
};

using Verdict = std::variant<Pass, Failure, Inconclusive>;

inline bool is_pass(const Verdict& verdict) { return std::holds_alternative<Pass>(verdict); }
inline const Failure* failure_in(const Verdict& verdict) { return std::get_if<Failure>(&verdict); }

inline bool fails_the_same_way(const Failure& one, const Failure& other) {
  return one.kind == other.kind && one.site == other.site;
}

// Thrown by a subject in this process where a real program would hang or die.
class Breakdown : public std::runtime_error {
 public:
  explicit Breakdown(Failure failure) : Breakdown(std::vector{std::move(failure)}) {}
  // One board may break several properties.
  explicit Breakdown(std::vector<Failure> failures)
      : std::runtime_error("the subject has broken down"), failures_(std::move(failures)) {}

  const Failure& failure() const { return failures_.front(); }
  const std::vector<Failure>& failures() const { return failures_; }

 private:
  std::vector<Failure> failures_;
};

}  // namespace pincheck

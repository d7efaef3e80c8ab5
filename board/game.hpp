// The words in which both engines report games. No rule of motion lives here.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.hpp"
#include "sentences/sentence.hpp"

namespace pincheck {

enum class Heading : std::uint8_t { up, down, left, right };

inline constexpr std::array all_headings{Heading::up, Heading::down, Heading::left, Heading::right};

constexpr int index_of(Heading heading) { return static_cast<int>(heading); }

constexpr std::string_view name_of(Heading heading) {
  return std::array{"up", "down", "left", "right"}[index_of(heading)];
}

// An empty cell and the heading with which the ball leaves it.
struct Start {
  Position position;
  Heading heading = Heading::up;

  bool operator==(const Start&) const = default;
};

inline std::string describe(Position position) {
  return '(' + std::to_string(position.row) + ", " + std::to_string(position.column) + ')';
}

inline Sentence in_words(Heading heading) {
  return say("heading." + std::string(name_of(heading)));
}

// "(2, 3) heading up".
inline Sentence in_words(Start start) {
  return say("start", start.position.row, start.position.column, in_words(start.heading));
}

enum class Ending : std::uint8_t { at_start, in_black_hole };

// How one game went.
struct Outcome {
  int score = 0;
  // Cells entered. The wall counts as a cell; a wormhole and its twin count as one.
  int steps = 0;
  Ending ending = Ending::at_start;

  bool operator==(const Outcome&) const = default;
};

// A board's answer, with a start that reaches it unless the board has no empty cell.
struct Best {
  int score = 0;
  std::optional<Start> start;
};

// The outcome of every start of one board. Entries of cells that are not empty mean nothing.
class Outcomes {
 public:
  void reset(int size) {
    size_ = size;
    outcomes_.assign(all_headings.size() * size * size, Outcome{});
  }

  const Outcome& operator[](Start start) const { return outcomes_[slot(start)]; }
  Outcome& operator[](Start start) { return outcomes_[slot(start)]; }

  // Four entries to a cell, in the order of Heading; cells row by row.
  std::span<const Outcome> entries() const { return outcomes_; }
  Start start_of_entry(int index) const {
    return {{index / 4 / size_, index / 4 % size_}, all_headings[index % 4]};
  }
  std::span<Outcome> entries() { return outcomes_; }

 private:
  int slot(Start start) const {
    return (start.position.row * size_ + start.position.column) * 4 + index_of(start.heading);
  }

  int size_ = 0;
  std::vector<Outcome> outcomes_;
};

// No game is longer: it never repeats a state, and there are four for each cell and one for each
// piece of wall.
constexpr int step_bound(int size) { return 4 * size * size + 4 * size; }

// Thrown by a walk that has outrun the step bound, so that termination is checked without a clock.
class StepBudgetExceeded : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

}  // namespace pincheck

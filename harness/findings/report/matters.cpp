#include "harness/findings/report/matters.hpp"

#include "harness/generators/edits.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr std::size_t max_named_cells = 4;

Sentence describe_threshold(const Threshold& threshold) {
  const auto amount = [&](int number) {
    return say("measure." + std::string(threshold.measure), grouped(number));
  };
  const std::optional<int> exponent = threshold.exponent;
  Sentence tried =
      say("matters.threshold", amount(threshold.fails_at), amount(threshold.passes_at),
          exponent ? say("matters.power", grouped(1ULL << *exponent), *exponent) : Sentence(),
          threshold.passes_below, threshold.failures, threshold.failures + threshold.passes_above);
  if (threshold.its_own == threshold.fails_at) return tried;
  return say("matters.elsewhere", tried, amount(threshold.its_own));
}

// Completes a sentence about the one that passes.
Sentence describe_difference(const Input& failing, const Input& passing) {
  if (passing.size() != failing.size()) return say("matters.has-cases", grouped(passing.size()));
  const auto [fails, passes] = std::ranges::mismatch(failing, passing);
  if (passes->size() != fails->size())
    return say(passes->size() + 1 == fails->size() ? "matters.has-size" : "matters.is-another",
               passes->size());
  const std::vector<Position> changed = differences(*fails, *passes);
  Sentences cells;
  for (const Position cell : changed) {
    cells.push_back(
        say("matters.cell", describe(cell), number_of((*passes)[cell]), number_of((*fails)[cell])));
  }
  if (changed.size() > max_named_cells) cells = {say("matters.cells", changed.size())};
  return say(failing.size() > 1 ? "matters.has-cells-in" : "matters.has-cells", listed(cells),
             fails - failing.begin() + 1);
}

}  // namespace

Sentences what_matters_in(const Finding& finding) {
  const WhatMatters& matters = finding.explanation.matters;
  Sentences said = matters.in_the_code;
  if (matters.threshold) said.insert(said.begin(), describe_threshold(*matters.threshold));
  said.insert(said.end(), matters.freedoms.begin(), matters.freedoms.end());
  if (!matters.passing.empty())
    said.push_back(say("matters.passing", describe_difference(finding.input, matters.passing)));
  return said;
}

std::vector<Position> marks_in_case(const Finding& finding, std::size_t index) {
  const Input& passing = finding.explanation.matters.passing;
  const Board& board = finding.input[index];
  const bool is_comparable =
      passing.size() == finding.input.size() && passing[index].size() == board.size();
  return is_comparable ? differences(board, passing[index]) : std::vector<Position>{};
}

std::optional<Scene> passing_scene_of(const Finding& finding, std::optional<Start> game) {
  const Input& passing = finding.explanation.matters.passing;
  if (passing.size() != finding.input.size()) return std::nullopt;
  const Board& fails = finding.input[finding.failing_case()];
  const Board& passes = passing[finding.failing_case()];
  if (passes == fails || passes.size() > fails.size()) return std::nullopt;
  const bool is_same_size = passes.size() == fails.size();
  if (!is_same_size || (game && !passes.is_start(game->position))) game.reset();
  Scene scene(passes, game, say("scene.passes"));
  scene.marks = marks_in_case(finding, finding.failing_case());
  return scene;
}

}  // namespace pincheck

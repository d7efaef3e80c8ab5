// What a finding says about its cause: the game that goes wrong, and the rules that are broken.
#pragma once

#include "harness/findings/finding.hpp"
#include "harness/findings/report/scene.hpp"

namespace pincheck {

// The game by the rules, and beside it the subject's own path if that is known and parts from it.
// If only its count does, that place is marked. With no game, the board alone.
std::vector<Scene> scenes_of(const Board& board, const std::optional<WrongGame>& game,
                             Sentence title);

// "The game from (0, 0) heading down is to blame: my.cpp never finishes it."
Sentence describe(const WrongGame& game, const std::string& subject);

// Where the subject's path first leaves the right one, if that is known.
std::optional<Sentence> divergence_of(const Finding& finding);

// "The answer to this board is 3; yours is 1."
Sentence describe_example(const BrokenRule& rule);

// None if the example is too long to draw.
std::vector<Scene> scenes_of(const BrokenRule& rule);

// The rules that are not broken, in a line.
Sentence describe_other_rules(const RuleReport& report);

}  // namespace pincheck

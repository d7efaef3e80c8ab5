// "What matters" in words and as a picture.
#pragma once

#include "harness/findings/finding.hpp"
#include "harness/findings/report/scene.hpp"

namespace pincheck {

// The threshold first, then the code, what is free, and the input that passes.
Sentences what_matters_in(const Finding& finding);

// The cells of that case in which the input that passes differs.
std::vector<Position> marks_in_case(const Finding& finding, std::size_t index);

// The failing case of the input that passes, with that game and with its differences marked.
// Nothing if the two inputs have that case in common.
std::optional<Scene> passing_scene_of(const Finding& finding, std::optional<Start> game);

}  // namespace pincheck

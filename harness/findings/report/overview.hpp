#pragma once

#include "harness/findings/report/drawing.hpp"

namespace pincheck {

// A board of any size in a few lines, with a sign for each square of cells. Digits follow the ball
// on its way out. Its last lines say what the signs mean.
std::string overview_of(const Scene& scene, const DrawingStyle& style);

}  // namespace pincheck

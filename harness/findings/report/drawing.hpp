#pragma once

#include <span>
#include <string>

#include "harness/findings/report/scene.hpp"

namespace pincheck {

struct DrawingStyle {
  bool has_colour = false;
  // For terminals that draw shapes two columns wide, as East Asian ones may.
  bool is_ascii = false;
  // A larger board is cut to this many rows and columns around the start.
  int max_size = 30;
};

// The board and the ball's path as aligned text, with rows and columns numbered.
std::string draw(const Scene& scene, const DrawingStyle& style);

// The same under their titles, side by side if they fit a terminal.
std::string draw(std::span<const Scene> scenes, const DrawingStyle& style);

// One line on what the signs mean.
std::string legend(const DrawingStyle& style);

}  // namespace pincheck

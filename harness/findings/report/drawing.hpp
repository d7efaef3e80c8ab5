#pragma once

#include <span>
#include <string>

#include "harness/findings/report/scene.hpp"

namespace pincheck {

struct DrawingStyle {
  bool has_colour = false;
  // For terminals that draw shapes two columns wide, as East Asian ones may.
  bool is_ascii = false;
  // Of a larger board there is only an overview.
  int max_size = 18;
};

// The board and the ball's path as aligned text, with rows and columns numbered.
std::string draw(const Scene& scene, const DrawingStyle& style);

// The same under their titles, side by side as far as they fit a terminal.
std::string draw(std::span<const Scene> scenes, const DrawingStyle& style);

// One line on what the signs mean.
std::string legend(const DrawingStyle& style);

}  // namespace pincheck

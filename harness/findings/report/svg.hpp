#pragma once

#include <span>
#include <string>

#include "harness/findings/report/scene.hpp"

namespace pincheck {

// A page sets them itself, where they can wrap.
enum class Captions { drawn, left_out };

// The scenes side by side, as one SVG document.
std::string to_svg(std::span<const Scene> scenes, Captions captions = Captions::drawn);

}  // namespace pincheck

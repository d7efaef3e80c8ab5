#pragma once

#include <span>
#include <string>

#include "harness/report/scene.hpp"

namespace pincheck {

// The scenes side by side, as one SVG document.
std::string to_svg(std::span<const Scene> scenes);

}  // namespace pincheck

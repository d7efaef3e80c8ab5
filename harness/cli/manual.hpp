#pragma once

#include <span>
#include <string>

#include "harness/cli/command.hpp"

namespace pincheck {

std::string man_page(std::span<const CommandSpec> commands);
std::string bash_completion(std::span<const CommandSpec> commands);

}  // namespace pincheck

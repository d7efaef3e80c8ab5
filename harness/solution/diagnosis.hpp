#pragma once

#include <optional>
#include <string>

#include "harness/program/program_check.hpp"

namespace pincheck {

// Compares the program with the catalogued faults that would explain the finding, on boards chosen
// to tell them apart. If one fits on them all: "behaves like: ... (agrees on 2,000 of 2,000
// boards)".
std::optional<std::string> diagnose(const Finding& finding, ProgramCheck& check);

}  // namespace pincheck

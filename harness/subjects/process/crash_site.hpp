// Finds the subject's own line in a stack trace. Each gives "name.cpp:12", or nothing.
//
// Where no frame lies in the files that are known to be the subject's, the folder of its entry
// point stands for them. That places a crash in a program that pincheck did not build.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "harness/subjects/process/own_files.hpp"

namespace pincheck {

using Lines = std::span<const std::string_view>;

// `named` is the "file:line" that the report's message begins with, if any.
std::string native_site(std::string_view named, Lines report, const OwnFiles& own);
std::string java_site(Lines report, const OwnFiles& own);
std::string python_site(Lines report, const OwnFiles& own);

}  // namespace pincheck

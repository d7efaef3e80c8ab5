// A finding as text and as files.
#pragma once

#include <string>

#include "harness/findings/report/drawing.hpp"
#include "harness/findings/report/report.hpp"

namespace pincheck {

// The short form, for a terminal or a test's failure message.
std::string summarize(const Finding& finding, const DrawingStyle& style);

// The same, with where it was saved and how to replay it.
std::string announce(const Finding& finding, const fs::path& folder, const DrawingStyle& style);

// The whole report.
std::string to_markdown(const Finding& finding);

// Not every finding has these two.
inline constexpr const char* passing_file = "passing.txt";
inline constexpr const char* regression_test_file = "regression_test.cpp";

// What its folder holds.
FolderContents files_of(const Finding& finding, const fs::path& folder);

// The answers, in the judge's format.
std::string expected_output(std::span<const Best> answers);

}  // namespace pincheck

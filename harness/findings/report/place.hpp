// Where in a user's repository a failure lies.
#pragma once

#include "harness/findings/finding.hpp"

namespace pincheck {

// The line that the site names, or else where the subject's code begins. Its file may be empty.
Place place_of(const std::string& site, const Origin& origin);

// The top of the checkout that holds the path; empty if there is none.
fs::path repository_of(const fs::path& path);

// With every path in that repository made relative to it, so that it holds on another machine.
std::string relative_to(const fs::path& repository, std::string text);

// Relative to its repository, or else to the current folder if it lies in that.
std::string name_for_a_report(const fs::path& file);

}  // namespace pincheck

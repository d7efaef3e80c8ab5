// A campaign's status, in each of its forms.
#pragma once

#include "fuzz/campaign/status.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/findings/report/results.hpp"

namespace pincheck::cli {

std::string one_line(const fuzz::Status& status);
std::string in_full(const fuzz::Status& status);
Json to_json(const fuzz::Status& status);

// One for each finding, which fails while that is open, unless it is known by its name.
std::vector<TestCase> tests_of(const fuzz::Status& status, const std::set<std::string>& known,
                               const Origin& origin);

}  // namespace pincheck::cli

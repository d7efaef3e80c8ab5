// How every command that can find something ends: findings saved, results printed, exit code
// chosen.
#pragma once

#include <string>
#include <vector>

#include "harness/cli/command.hpp"
#include "harness/report/json.hpp"
#include "properties/search.hpp"

namespace pincheck {

struct Conclusion {
  std::string_view command;
  std::string subject;
  std::vector<Report> reports;
  // What was done, for people and for programs.
  std::string summary;
  Json details = Json::object();
  Seconds time{0};
};

// Refuses, before any work is done, an --out or --junit that cannot be written.
void check_destinations(const Arguments& arguments);

ExitCode conclude(const Arguments& arguments, Conclusion conclusion);

// For a subject in this process, chosen by --fault and --maximum-only.
SearchOptions search_options_of(const Arguments& arguments);
Report report_on(Finding finding, const Arguments& arguments);

// Adds what crosscheck and sweep both report.
Conclusion conclusion_of(std::string_view command, const SearchResult& result,
                         const Arguments& arguments);

}  // namespace pincheck

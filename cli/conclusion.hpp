// How every command that searches begins and ends: the seed, progress, findings saved, results
// printed, exit code chosen.
#pragma once

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "harness/findings/recheck.hpp"
#include "harness/findings/report/json.hpp"

namespace pincheck::cli {

// The one that was given, or a random one.
std::uint64_t seed_of(const Options& options);

// Prints the seed before anything else: among the results, or beside them if they are JSON.
void announce_seed(const Options& options, std::uint64_t seed);
// --seed with a file is only a warning, since released command lines may have both.
void warn_of_unused_seed(const Options& options);

// What the options allow, with progress shown as it goes.
Budget budget_of(const Options& options, Progress& progress);

// The subject's own finding, if the path is its folder or its input and no --out asks for a copy.
std::optional<StoredFinding> replayed_finding(const Options& options, const fs::path& path,
                                              const Subject& subject, const Origin& origin);

// What a command has to say at its end.
struct Results {
  std::vector<TestCase> tests;
  Seconds time{0};
  Sentences remarks;
  // What a pass reached, and what not.
  std::string covered;
  // For people, and for programs.
  std::string text;
  Json details = Json::object();
  // Goes on once the verdict is out. It may add to the JSON.
  std::function<void(Json&)> sequel;
};

// Makes the exit code, the JSON and the JUnit of every command that gives a verdict.
ExitCode publish(const Options& options, const Results& results);

// The same, before its findings are saved.
struct Conclusion {
  std::string subject;
  SearchResult result;
  Origin origin;
  std::optional<std::uint64_t> seed;
  // What was done, for people and for programs.
  std::string summary;
  Sentences remarks;
  // What the summary says was reached, and what not.
  std::string covered;
  Json details = Json::object();
  Seconds time = result.time;
  // Spreads the tests of the whole run over its properties.
  std::function<std::vector<TestCase>(std::vector<TestCase>)> by_property;
  // Goes on from the first finding, once that is saved and shown. It may add to the JSON.
  std::function<void(const Finding&, const fs::path& folder, Json&)> sequel;
};

// "FAILED", "Passed", "Too little was tried", "No verdict" or "Interrupted with no failure so far".
std::string outcome_of(const SearchResult& result);

std::string remark_lines(const Sentences& remarks);

// Adds what crosscheck and sweep both report.
void add_counts(Conclusion& conclusion, bool is_maximum_only);

// Saves its boards in that folder, and adds what there is to say of them. Gives its JSON.
Json tell_worst_case(const std::optional<WorstCase>& worst, const std::string& subject,
                     const fs::path& folder, Sentences& remarks);

ExitCode conclude(const Options& options, Conclusion conclusion);

}  // namespace pincheck::cli

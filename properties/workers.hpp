// What `crosscheck` runs: the properties, as one more source for the search.
#pragma once

#include "harness/generators/families.hpp"
#include "harness/search/search.hpp"
#include "harness/subjects/in_process.hpp"

namespace pincheck {

// What the workers have told, as far as the search has taken it in.
struct PropertyLog {
  std::map<std::string, std::uint64_t> passed_tests;
  std::string last_to_fail;
};

struct PropertyPlan {
  // What stands in the table engine's place.
  InProcess code;
  std::uint64_t seed = 0;
  // By default N is 1 to 100, with a few boards up to 1000.
  std::optional<SizeRange> sizes;
  const Family* family = nullptr;
  std::vector<Input> regressions;
  std::shared_ptr<PropertyLog> log = std::make_shared<PropertyLog>();
};

// The properties, and every stage unless the plan chooses sizes or a family. The properties run in
// forks of this process: RapidCheck is not thread-safe, and an engine that crashes or spins then
// takes only a worker with it.
std::vector<Source> crosscheck_sources(const PropertyPlan& plan);

struct PropertyOutcome {
  std::string name;
  bool is_tried = false;
  bool has_failed = false;
};

// Of a search of those sources. A stage counts under its property in a user's test program.
std::vector<PropertyOutcome> outcomes_of(const SearchResult& result, const PropertyLog& log);

}  // namespace pincheck

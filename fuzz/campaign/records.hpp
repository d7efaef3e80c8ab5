// The JSON files of a campaign, as values.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "fuzz/campaign/layout.hpp"
#include "harness/search/cause.hpp"

namespace pincheck::fuzz {

// Everything here that reads throws this for a file that makes no sense, and UsageError for one of
// a later format, which must be left alone.
class Damaged : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A cause, as met in one subject.
struct Signature {
  std::string subject;
  Cause cause;

  bool explains(const Signature& other) const {
    return subject == other.subject && cause.explains(other.cause);
  }
  auto operator<=>(const Signature&) const = default;
};

// Of the differential target.
struct CoverageSample {
  double seconds = 0;
  int edges = 0;
  int features = 0;
};

// What one shard has done in all its runs.
struct Ledger {
  // Random. It keeps a shard from being counted twice, however often it is merged.
  std::string id;
  int runs = 0;
  double seconds = 0;
  // By TargetKind.
  std::array<std::uint64_t, 2> executions{};
  std::vector<CoverageSample> coverage;
  std::map<Signature, std::uint64_t> hits;
  // Of the run in progress.
  double executions_per_second = 0;
  std::optional<double> seconds_left;

  std::uint64_t total_executions() const { return executions[0] + executions[1]; }
};

struct StoredFinding {
  fs::path folder;
  Signature signature;
  std::string summary;
};

// False if the file is not there.
bool check_format(const fs::path& file);

std::optional<Ledger> read_ledger(const fs::path& file);
void write_ledger(const fs::path& file, const Ledger& ledger);

StoredFinding read_finding(const fs::path& folder);

}  // namespace pincheck::fuzz

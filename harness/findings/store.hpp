// Findings on disk: one folder for each fault, open or fixed.
#pragma once

#include "harness/findings/cause.hpp"
#include "harness/findings/finding.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace pincheck {

struct FindingState {
  bool is_fixed = false;
  // When it was fixed or reopened. Nothing if it has been open all along.
  std::optional<Date> since;

  bool is_reopened() const { return !is_fixed && since; }
  std::string name() const { return is_fixed ? "fixed" : "open"; }
};

struct StoredFinding {
  fs::path folder;
  std::string subject;
  Cause cause;
  std::string summary;
  std::string replay;
  // For comparing only: what a finding says is never run. The first release did not store it.
  std::optional<Origin> origin;
  std::string language;
  Build build = Build::optimized;
  bool is_flaky = false;
  Minimality minimality;
  std::optional<Trigger> trigger;
  FindingState state;

  std::string name() const { return folder.filename(); }
  KnownFault fault() const { return {name(), cause, trigger}; }

  // Each throws Damaged. The original is written in the layout of the input.
  Input input() const;
  Input original() const;
  Layout layout() const;

  // Whether it was found in that subject: at the same path, or at one that is gone now.
  bool is_of(const std::string& subject_name, const Origin& now) const;

  bool is_unchanged(const Origin& now) const { return origin && origin->hash == now.hash; }
};

// A damaged one too.
bool is_finding_folder(const fs::path& folder);

// Throws Damaged, and UsageError for a later format.
StoredFinding read_finding(const fs::path& folder);

// Those in the subfolders. A damaged one is left out with a warning.
std::vector<StoredFinding> findings_in(const fs::path& folder, const Warn& warn);

// The board files of a folder such as `keep` writes.
std::vector<fs::path> kept_files_in(const fs::path& folder);

// Their cases. Throws TextError.
std::vector<Input> kept_inputs_in(const fs::path& folder);

// If its state cannot be read, a finding is open until it is rechecked.
FindingState read_state(const fs::path& folder);

void write_state(const fs::path& folder, const FindingState& state);
void reopen_if_fixed(const fs::path& folder);

// For a simpler finding of the same fault in the very same subject, which takes its folder over.
void replace_finding(const StoredFinding& stored, const Finding& finding);

// Writes the finding's folder under `out`, whole or not at all, and gives its path. If the same
// finding is there already, that one is reopened instead; none is overwritten.
fs::path save_finding(const Finding& finding, const fs::path& out);

}  // namespace pincheck

// The search for one edit to one text, which may itself be the user's with an edit or two.
#pragma once

#include "solutions/repair/copies/batch.hpp"
#include "solutions/repair/edit.hpp"
#include "solutions/repair/probes.hpp"

namespace pincheck::repair {

// A failure that an edit is to remove.
struct Target {
  const Trial* trial = nullptr;
  Failure failure;
  // The build in which it was seen.
  Build build = Build::optimized;
  std::vector<std::string> broken_rules;
};

// An edit that passes the target, and breaks next to nothing that passed without it.
struct Candidate {
  const Edit* edit = nullptr;
  // Of the first trials, and of all.
  int mended = 0;
  int broken = 0;
  // The simplest input that it still fails, if there is one.
  std::optional<Target> remaining;

  int gain() const { return mended - 2 * broken; }
};

using TrialGroup = std::vector<const Trial*>;

// Everything here throws Deadline::Passed once the site's time is over.
class Attempt {
 public:
  // Parses the text, runs it on the trials, and ranks its edits.
  Attempt(const Site& site, const Copier& copier, const Trials& trials, const std::string& text,
          Target target);

  // False if the copies cannot be built, or do not show the failure. It then has no edits.
  bool shows_the_failure() const { return control_ != nullptr; }
  bool has_edits_left() const { return tried_ < edits_.size(); }
  std::size_t edit_count() const { return edits_.size(); }
  std::size_t tried() const { return tried_; }
  // Of the first trials, without any edit.
  int failures() const;

  const std::string& text() const { return syntax_.text; }
  std::string text_with(const Edit& edit) const { return spliced(syntax_.text, edit.splices); }

  // Tries a batch of the likeliest edits on each of the cores. The likeliest candidate is first.
  std::vector<Candidate> try_more(int jobs);
  std::vector<Candidate> try_batch(std::span<const Edit> edits) const;

  // Whether there is a group whose trials all fail without the edit, and all pass with it.
  bool mends_one_of(const Edit& edit, std::span<const TrialGroup> groups) const;

  // The simplest other trial that the text fails, in another way if possible, or null.
  const Trial* another_failure() const;

  // Holds candidates to an input on which a search has seen one of them fail.
  void try_again(std::vector<Candidate>& candidates, const Target& target);

 private:
  // What the text does on a trial without any edit.
  struct Baseline {
    const Trial* trial = nullptr;
    Outcome outcome;
  };

  bool build_control(const Probes& probes);
  void measure_pace();
  void catch_up_with_trials();
  void rank_edits(const Probes& probes);
  std::uint64_t ample_ticks(const Trial& trial) const;
  std::uint64_t allowed_ticks(const Baseline& baseline) const;
  void try_slice(const Batch& batch, std::span<const Edit> edits, std::span<const Baseline> slice,
                 std::vector<Candidate>& alive) const;

  const Site& site_;
  const Copier& copier_;
  const Trials& trials_;
  Syntax syntax_;
  Target target_;
  // The text itself, and the text with probes.
  std::unique_ptr<Batch> control_;
  double ticks_per_step_;
  // The target's comes first.
  std::vector<Baseline> baselines_;
  std::size_t known_trials_ = 0;
  std::vector<Edit> edits_;
  std::size_t tried_ = 0;
};

}  // namespace pincheck::repair

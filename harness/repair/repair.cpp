#include "harness/repair/repair.hpp"

#include <algorithm>
#include <list>

#include "harness/repair/attempt.hpp"
#include "harness/repair/fresh_search.hpp"
#include "support/interrupt.hpp"

namespace pincheck::repair {
namespace {

constexpr std::size_t max_edits = 3;

// No batch is begun in the last of the time, since what it found could not be searched afresh.
constexpr double share_for_the_last_search = 0.12;

// An edit that mends only some failures may be right beside another fault, or merely lucky. So the
// search goes on both with it and without it, and its share of the work grows with what it mends.
constexpr double least_credit = 0.5;
constexpr double credit_for_mending_all = 3;

// A text, and the search for its next edit.
struct Version {
  std::string text;
  Target target;
  // Null for the user's own text.
  const Version* parent = nullptr;
  const Edit* edit = nullptr;
  double credit = 1;
  // Made when its turn first comes.
  std::unique_ptr<Attempt> attempt;
  // Of the best partial edit that has been found for it.
  std::optional<int> best_gain;
  // A better edit has been found in the place of its own, or of an earlier one.
  bool is_outdone = false;

  std::size_t edit_count() const { return parent == nullptr ? 0 : 1 + parent->edit_count(); }
  bool is_wanted() const { return !is_outdone && (parent == nullptr || parent->is_wanted()); }
  bool has_work() const {
    return is_wanted() && edit_count() < max_edits && (!attempt || attempt->has_edits_left());
  }
};

std::vector<MadeEdit> edits_leading_to(const Version& version, const Edit& last) {
  std::vector<MadeEdit> edits;
  if (version.parent != nullptr) edits = edits_leading_to(*version.parent, *version.edit);
  std::size_t offset = last.splices[0].begin;
  const Version* earlier = &version;
  for (; earlier->parent != nullptr; earlier = earlier->parent)
    offset = offset_before(earlier->edit->splices, offset);
  edits.push_back({last.kind, line_at(earlier->text, offset)});
  return edits;
}

std::unique_ptr<Copier> copier_for(const Site& site, const Settings& settings) {
  if (site.tools.language == Language::python) return python_copier(site);
  if (site.tools.language == Language::java) return java_copier(site);
  return native_copier(site, settings.native_parser);
}

// What the examination has shown. It changes the order of the edits, and no more.
struct Hints {
  explicit Hints(const Finding& finding) {
    if (!finding.examination) return;
    for (const BrokenRule& rule : finding.examination->broken) {
      broken_rules.push_back(rule.name());
      if (!rule.example.empty()) examples.push_back(rule.example);
    }
  }

  std::vector<std::string> broken_rules;
  std::vector<Input> examples;
};

class Repairer {
 public:
  Repairer(const Site& site, const Settings& settings, const Hints& hints, Repair& repair)
      : site_(site),
        settings_(settings),
        repair_(repair),
        copier_(copier_for(site, settings)),
        trials_(site, settings.seed, hints.examples) {}

  void run(const std::string& text, const FailingInput& finding, const Hints& hints) {
    versions_.push_back({text, target_of(finding)});
    versions_.front().target.broken_rules = hints.broken_rules;
    while (site_.timer.left() > share_for_the_last_search * settings_.time) {
      Version* version = next_version();
      repair_.is_exhausted = version == nullptr;
      if (version == nullptr || advance(*version)) return;
    }
  }

 private:
  Target target_of(const FailingInput& failing) {
    return {&trials_.add(failing.input, failing.failure.kind == FailureKind::output_format),
            failing.failure, failing.build};
  }

  // The one that has had the least of its share.
  Version* next_version() {
    const auto had = [](const Version& version) {
      return version.attempt ? version.attempt->tried() / version.credit : 0;
    };
    Version* next = nullptr;
    for (Version& version : versions_) {
      if (version.has_work() && (next == nullptr || had(version) < had(*next))) next = &version;
    }
    return next;
  }

  void tell(std::string_view activity) const {
    if (settings_.on_progress) settings_.on_progress(activity, repair_.tried);
  }

  // True once it is repaired.
  bool advance(Version& version) {
    tell(version.parent == nullptr ? "trying edits" : "trying edits for the fault that remains");
    if (!version.attempt) {
      version.attempt =
          std::make_unique<Attempt>(site_, *copier_, trials_, version.text, version.target);
      if (version.parent == nullptr && !version.attempt->shows_the_failure())
        repair_.obstacle = "its copies do not build, or do not fail as it does";
      return false;
    }
    Attempt& attempt = *version.attempt;
    const std::size_t tried_before = attempt.tried();
    std::vector<Candidate> candidates = attempt.try_more(settings_.jobs);
    repair_.tried += attempt.tried() - tried_before;
    if (accept_one(version, candidates)) return true;
    if (!candidates.empty())
      go_on_with(version, *std::ranges::max_element(candidates, {}, &Candidate::gain));
    return false;
  }

  // Searches afresh with each candidate that has failed nothing, until one passes.
  bool accept_one(const Version& version, std::vector<Candidate>& candidates) {
    Attempt& attempt = *version.attempt;
    while (true) {
      const auto candidate =
          std::ranges::find_if(candidates, [](const Candidate& each) { return !each.remaining; });
      if (candidate == candidates.end()) return false;
      tell("searching afresh with an edit");
      const std::string text = attempt.text_with(*candidate->edit);
      const SearchResult result =
          search_afresh(site_, settings_, text, versions_.front().target.trial->input,
                        settings_.seed + ++searches_);
      if (result.has_passed()) {
        record(Repair::State::repaired, version, *candidate->edit, {});
        repair_.boards = result.tally.boards;
        return true;
      }
      if (result.findings.empty()) {
        candidates.erase(candidate);
        continue;
      }
      candidate->remaining = target_of(result.findings[0]);
      attempt.try_again(candidates, Target(*candidate->remaining));
    }
  }

  void go_on_with(Version& version, const Candidate& candidate) {
    if (candidate.gain() <= version.best_gain) return;
    version.best_gain = candidate.gain();
    for (Version& other : versions_) other.is_outdone |= other.parent == &version;
    const double mended = std::min(1.0, 1.0 * candidate.gain() / version.attempt->failures());
    versions_.push_back(
        {.text = version.attempt->text_with(*candidate.edit),
         .target = *candidate.remaining,
         .parent = &version,
         .edit = candidate.edit,
         .credit = version.credit * (least_credit + credit_for_mending_all * mended)});
    record(Repair::State::partial, version, *candidate.edit, candidate.remaining->trial->input);
  }

  void record(Repair::State state, const Version& version, const Edit& edit, Input remaining) {
    repair_.state = state;
    repair_.edits = edits_leading_to(version, edit);
    repair_.text = version.attempt->text_with(edit);
    repair_.remaining = std::move(remaining);
  }

  const Site& site_;
  const Settings& settings_;
  Repair& repair_;
  std::unique_ptr<Copier> copier_;
  Trials trials_;
  std::list<Version> versions_;
  int searches_ = 0;
};

}  // namespace

Repair find_repair(const Solution& solution, const Finding& finding, const Settings& settings) {
  const Hints hints(finding);
  const Site site{solution.workshop(), solution.built().tools, Timer(settings.time)};
  Repair repair;
  try {
    Repairer(site, settings, hints, repair).run(solution.text(), finding, hints);
  } catch (const Deadline::Passed&) {
    // What was found in time stands.
  } catch (const Interrupted&) {
    repair.obstacle = "it was interrupted";
  } catch (const std::runtime_error& error) {
    // The finding is worth reporting whatever becomes of its repair.
    repair.obstacle = error.what();
  }
  repair.time = site.timer.elapsed();
  return repair;
}

}  // namespace pincheck::repair

#include "solutions/repair/repair.hpp"

#include <algorithm>
#include <list>

#include "explain/situations.hpp"
#include "solutions/repair/attempt.hpp"
#include "solutions/repair/fresh_search.hpp"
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

// What an edit must mend of the first trials to be believed, unless it mends a broken rule.
constexpr int least_mended = 4;
constexpr double least_share_mended = 0.5;

constexpr std::size_t edits_before_starting_elsewhere = 500;

// After that share of the time and so many edits, one must have mended something.
constexpr double share_for_a_sign = 1.0 / 3;
constexpr std::uint64_t edits_for_a_sign = 1000;

// A text, and the search for its next edit.
struct Version {
  std::string text;
  Target target;
  // Null for the user's own text.
  const Version* parent = nullptr;
  const Edit* edit = nullptr;
  double credit = 1;
  // Its edits remove the finding, and each has mended too much to be luck.
  bool is_credible = false;
  // Made when its turn first comes.
  std::unique_ptr<Attempt> attempt;
  // Of the best partial edit that has been found for it.
  std::optional<int> best_gain;
  // A better edit has been found in the place of its own, or of an earlier one.
  bool is_outdone = false;

  const Version& root() const { return parent == nullptr ? *this : parent->root(); }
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

std::vector<Input> examples_in(std::span<const BrokenRule> rules) {
  std::vector<Input> examples;
  for (const BrokenRule& rule : rules) {
    if (!rule.example.empty()) examples.push_back(rule.example);
  }
  return examples;
}

std::span<const BrokenRule> broken_rules_of(const Finding& finding) {
  return finding.explanation.rules ? finding.explanation.rules->broken
                                   : std::span<const BrokenRule>();
}

class Repairer {
 public:
  Repairer(const Site& site, const Settings& settings, const Finding& finding, Repair& repair)
      : site_(site),
        settings_(settings),
        repair_(repair),
        copier_(copier_for(site, settings)),
        trials_(site, settings.seed, examples_in(broken_rules_of(finding))),
        target_(target_of(finding)) {
    for (const BrokenRule& rule : broken_rules_of(finding)) {
      target_.broken_rules.push_back(rule.name);
      TrialGroup tests;
      for (const Board& board : rule.evidence) tests.push_back(&trials_.add({board}));
      if (rule.name == all_situations()[situation::earlier_case].rule)
        tests.push_back(rule.example.empty() ? target_.trial : &trials_.add(rule.example));
      if (!tests.empty()) tests_of_rules_.push_back(std::move(tests));
    }
  }

  void run(const std::string& text) {
    versions_.push_back({.text = text, .target = target_, .is_credible = true});
    while (site_.deadline.left() > share_for_the_last_search * settings_.time) {
      Version* version = next_version();
      repair_.is_exhausted = version == nullptr;
      if (version == nullptr || advance(*version)) return;
      start_elsewhere_if_stuck();
      if (is_hopeless()) {
        repair_.obstacle =
            "no edit has come near, so the fault is likely to need more than a small one";
        return;
      }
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

  // No one edit can pass an input that shows two faults, but another input may show only one.
  void start_elsewhere_if_stuck() {
    const Version& first = versions_.front();
    const Attempt& attempt = *first.attempt;
    if (has_started_elsewhere_ || first.best_gain > 1 || !attempt.shows_the_failure() ||
        attempt.tried() < std::min(edits_before_starting_elsewhere, attempt.edit_count()))
      return;
    has_started_elsewhere_ = true;
    if (const Trial* other = attempt.another_failure())
      versions_.push_back({first.text, {.trial = other, .build = target_.build}});
  }

  // The edits come likeliest first.
  bool is_hopeless() const {
    return site_.deadline.left() < (1 - share_for_a_sign) * settings_.time &&
           repair_.tried >= edits_for_a_sign &&
           std::ranges::none_of(versions_, [](const Version& version) {
             return version.best_gain > 0 || !version.attempt;
           });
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
      if (&version == &versions_.front() && !version.attempt->shows_the_failure())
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
      if (version.parent != nullptr && suffices_alone(version, *candidate->edit)) return true;
      tell("searching afresh with an edit");
      const std::string text = attempt.text_with(*candidate->edit);
      const SearchResult result =
          search_afresh(site_, settings_, text, target_.trial->input, settings_.seed + ++searches_);
      if (result.has_passed()) {
        record(Repair::State::repaired, version, *candidate->edit);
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

  // The edit before it may have been needless.
  bool suffices_alone(const Version& version, Edit edit) {
    for (Splice& splice : edit.splices) {
      splice.begin = offset_before(version.edit->splices, splice.begin);
      splice.end = offset_before(version.edit->splices, splice.end);
    }
    std::vector<Candidate> alone = version.parent->attempt->try_batch({&edit, 1});
    return accept_one(*version.parent, alone);
  }

  void go_on_with(Version& version, const Candidate& candidate) {
    if (candidate.gain() <= version.best_gain) return;
    version.best_gain = candidate.gain();
    for (Version& other : versions_) other.is_outdone |= other.parent == &version;
    const double mended = std::min(1.0, 1.0 * candidate.gain() / version.attempt->failures());
    // Passing one board can be luck, and a lucky edit must not be offered as half of a repair.
    const bool is_credible =
        version.is_credible && ((candidate.broken == 0 && candidate.mended >= least_mended &&
                                 mended >= least_share_mended) ||
                                version.attempt->mends_one_of(*candidate.edit, tests_of_rules_));
    versions_.push_back(
        {.text = version.attempt->text_with(*candidate.edit),
         .target = *candidate.remaining,
         .parent = &version,
         .edit = candidate.edit,
         .credit = version.credit * (least_credit + credit_for_mending_all * mended),
         .is_credible = is_credible});
    if (is_credible) record(Repair::State::partial, version, *candidate.edit);
  }

  void record(Repair::State state, const Version& version, const Edit& edit) {
    repair_.state = state;
    repair_.edits = edits_leading_to(version, edit);
    repair_.text = version.attempt->text_with(edit);
    repair_.starts_at_the_finding = &version.root() == &versions_.front();
  }

  const Site& site_;
  const Settings& settings_;
  Repair& repair_;
  std::unique_ptr<Copier> copier_;
  Trials trials_;
  Target target_;
  // For each broken rule, the inputs that fail by it alone.
  std::vector<TrialGroup> tests_of_rules_;
  std::list<Version> versions_;
  bool has_started_elsewhere_ = false;
  int searches_ = 0;
};

}  // namespace

Repair find_repair(const Solution& solution, const Finding& finding, const Settings& settings) {
  const Timer timer;
  const Site site{solution.folder(), solution.built().tools, Deadline(settings.time)};
  Repair repair;
  try {
    Repairer(site, settings, finding, repair).run(solution.text());
  } catch (const Deadline::Passed&) {
    // What was found in time stands.
  } catch (const Interrupted&) {
    repair.obstacle = "it was interrupted";
  } catch (const std::runtime_error& error) {
    // The finding is worth reporting whatever becomes of its repair.
    repair.obstacle = error.what();
  }
  repair.time = timer.elapsed();
  return repair;
}

}  // namespace pincheck::repair
